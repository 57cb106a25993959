format: 1
game: yalu
title: An afterthought
turn: 7
side: Communist
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {rough: [0101, 0102, 0601, 0702], mountain: [0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38, neutralized: true}
  - {id: 113, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
script:
  - say: The 113th marches first.
    play: [{do: move, units: [113], hexes: [0503, 0504]}]
  - predict: Is there still time for the 112th to regroup?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: Regrouping is declared before **any** unit moves (9.2.1).
    question: {ask: regroup, unit: 112, expect: {legal: false}}
