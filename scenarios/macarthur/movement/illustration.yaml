format: 1
game: macarthur
title: The rulebook's first illustration
phase: movement
points: 14
show: [traffic]
campaign: bataan
map:
  towns: {A: [0, 1], B: [1.3, 1], C: [2.9, 1], D: [1.3, 0], E: [2, 1.9]}
  routes: {solid: [[A, B, C], [B, E]], dashed: [[A, D], [E, C]], dotted: [[D, C]]}
units:
  - {id: BL1, side: Blue, town: A, size: large}
  - {id: BL2, side: Blue, town: A, size: large}
  - {id: BS1, side: Blue, town: A}
  - {id: BL3, side: Blue, town: B, size: large}
  - {id: BS2, side: Blue, town: B}
  - {id: BS3, side: Blue, town: B}
  - {id: BS4, side: Blue, town: B}
script:
  - say: Blue wants all seven units in C, and has 14 points. The four in B are nearest, and pay 1 each.
    play: [{do: move, units: [BL3, BS2, BS3, BS4], hexes: [C]}]
  - predict: How many of the three in A can follow, through B and straight on to C?
    options:
      - {text: None, because: Only four have used that road.}
      - {text: One, right: true}
      - {text: All three, because: "The five are counted over the whole turn, and not for each stack."}
    say: One unit pays 2, and is the fifth on the road from B to C.
    play: [{do: move, units: [BL1], hexes: [B, C]}]
  - say: The last two cannot go that way.
    play: [{do: move, units: [BL2, BS1], hexes: [B, C]}]
    refused: true
  - predict: Which way round is cheaper for them?
    options:
      - {text: "By D, which is only two roads", because: A dashed road and a dotted one come to 5 each.}
      - {text: By B and E, right: true}
    say: "By B and E costs 1 + 1 + 2 for each unit. In all, Blue has spent 4 + 2 + 8: exactly 14."
    play: [{do: move, units: [BL2, BS1], hexes: [B, E, C]}]
