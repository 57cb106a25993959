format: 1
game: yalu-classic
title: The long way round
like: yalu-classic/movement/long-ride-deluxe
turn: 8
phases: 1
script:
  - predict: A UN train runs 24 hexes. The railhead at 0605 is 23 away, with a guerrilla on the line. Can the US 3rd get there this turn?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: The guerrilla's hex counts as **five** (§17), which makes the trip 27.
    question: {ask: rail, unit: US3, hex: 0605, expect: {legal: false}}
  - say: Twenty hexes of track, and four more for the guerrilla, bring it to 0305. No die is rolled.
    play: [{do: rail, units: [US3], hexes: [0201, 0301, 0401, 0501, 0601, 0701, 0801, 0802, 0803, 0703, 0603, 0503, 0403, 0303, 0203, 0103, 0104, 0105, 0205, 0305]}]
