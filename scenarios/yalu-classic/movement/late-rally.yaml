format: 1
game: yalu-classic
title: An afterthought
like: yalu-classic/movement/late-rally-deluxe
turn: 8
phases: 1
script:
  - say: The 113th marches first.
    play: [{do: move, units: [113], hexes: [0503, 0504]}]
  - predict: Is there still time for the 112th to regroup?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: It need only pay before **its own** move (§23A).
    play: [{do: regroup, units: [112]}]
