format: 1
game: yalu
title: A traffic jam
side: Communist
phase: movement
map:
  corners: [0101, 0805]
  terrain: {mountain: [0302, 0402, 0502, 0304, 0404, 0504, 0401, 0405], rough: [0202, 0602, 0604, 0204]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 58, side: Communist, nation: PVA, hex: 0203, cf: 4, army: 20}
  - {id: 59, side: Communist, nation: PVA, hex: 0203, cf: 4, army: 20}
  - {id: 60, side: Communist, nation: PVA, hex: 0203, cf: 4, army: 20}
  - {id: 89, side: Communist, nation: PVA, hex: 0203, cf: 4, army: 20}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0403, cf: 2}
script:
  - say: A hex holds any **three** Communist divisions. These four are legal too, because they are **one army**, the 20th (7.1.1).
    question: {ask: stack, hex: 0203, expect: {legal: true}}
  - predict: The army wants to march through the pass, where NK5 stands, without stopping there. Does the stacking limit prevent that?
    options:
      - {text: "Yes", right: true}
      - {text: "No, only where it ends matters", because: That is the UN's rule.}
    say: The Communist limit holds **at every moment** (7.1.2). Five divisions cannot share 0403, even in passing.
    play: [{do: move, units: [58, 59, 60, 89], hexes: [0303, 0403, 0503, 0603]}]
    refused: true
  - say: Two at a time, they make three in the pass, which is allowed.
    play: [{do: move, units: [58, 59], hexes: [0303, 0403, 0503, 0603]}]
  - say: The other two follow, and the army is whole again.
    play: [{do: move, units: [60, 89], hexes: [0303, 0403, 0503, 0603]}]
