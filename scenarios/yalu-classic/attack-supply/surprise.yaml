format: 1
game: yalu-classic
title: December I
like: yalu-classic/attack-supply/surprise-deluxe
turn: 3
phases: 3
script:
  - predict: It is the first week of December. Can the ROK 7th still be surprised?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: Classic surprise is for **November III only** (§31). The division is ready, and fires first.
    play: [{do: attack, units: [112, 113, 114], hexes: [0403]}, done, {do: fire, units: [ROK7], hexes: [0402]}, {do: target, units: [112]}, {roll: 9}]
  - say: It misses, but it keeps its mountain, which adds <chart terrain mountain assault=2> to the assault roll.
    play: [{do: fire, units: [112, 113, 114], hexes: [0403]}]
