# Every rule in your own words. A reason may cite only these.
format: 1
game: starter-game
rules:
  - rule: "1.1"
    title: Costs
    summary: A company pays for each hex that it enters, up to its allowance. Clear costs 1, and rough 2.
    lesson: starter-game/01-movement.ipynb
    status: enforced
  - rule: "1.2"
    title: Paths
    summary: A company moves from a hex to a neighbour, and never enters another company's hex.
    lesson: starter-game/01-movement.ipynb
    status: enforced
  - rule: "2.1"
    title: Turns
    summary: In each turn Blue, and then Red, may move each of its companies once.
    lesson: starter-game/play.ipynb
    status: enforced
  - rule: "2.2"
    title: Victory
    summary: Blue wins as soon as it stands on a ford. Red wins if five turns pass without that.
    lesson: starter-game/play.ipynb
    status: enforced
  - rule: "3.1"
    title: Forced march (optional)
    summary: Every company may spend one point more.
    lesson: starter-game/play.ipynb
    status: enforced
