format: 1
game: inchon
title: The last four hexes
turn: 10
phase: movement
phases: 1
map: {from: inchon, corners: [2802, 3507]}
control: {UN: [2905, 3006]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 3006, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 3006, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 3405, cf: 5, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 3207, cf: 5, pr: 3, ma: 8}
  - {id: 1/18A, side: NKPA, type: artillery, hex: 3305, cf: 2, pr: 3, ma: 6, range: 5}
script:
  - say: To take Seoul the UN must control the **capitol** (3104), and **three more** of the city's hexes (15.3B). The Marines have got as far as Sogang.
    hexes: [3104]
  - predict: 1/5 marches through 3105 and the capitol to 3204. With Sogang, that makes four town hexes. Is Seoul taken?
    hexes: [3006, 3105, 3104, 3204]
    options:
      - {text: "Yes", because: One of the four is not Seoul.}
      - {text: "No", right: true}
    say: Sogang does not count (2.2). The other three do, though only one has a unit in it.
    play: [{do: move, units: [1/5], hexes: [3105, 3104, 3204]}]
    question: {ask: victory, expect: {seoul: false}}
  - predict: Now 2/5 steps into 3106. Red still has troops in the city. Is the game over?
    hexes: [3106]
    options:
      - {text: "Yes", right: true}
      - {text: "No, the turn is played out", because: Not even the phase is.}
    say: "The game ends **that instant** (15.3C). Whether the UN has won is another matter: this army went straight for the city, and has nothing else to score."
    play: [{do: move, units: [2/5], hexes: [3106]}]
    question: {ask: victory, expect: {over: true, points: 16, level: NKPA Tactical}}
