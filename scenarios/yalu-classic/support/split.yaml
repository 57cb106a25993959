format: 1
game: yalu-classic
title: One ship, two targets
like: yalu-classic/support/split-deluxe
turn: 8
phases: 1
script:
  - say: The battleship shells the 112th with its <from cf=3> factors, and misses.
    play: [{do: bombard, units: [BB], hexes: [0502]}, {roll: 6}]
  - predict: Can a ship keep factors back, and shell the 113th in the same phase?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: A Classic ship never splits its factor between missions (§12).
    play: [{do: bombard, units: [BB], hexes: [0503]}]
    refused: true
  - predict: An air strike breaks the railroad in 0405. Could the US 3rd still ride through it later in this player-turn?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: The damage shuts the line for the **following** turn, to both sides (§26C).
    play: [{do: cut-rail, hexes: [0405], number: 1}, {roll: 1}]
    question: {ask: rail, unit: US3, hex: 0605, expect: {legal: true}}
