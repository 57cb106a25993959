format: 1
game: yalu
title: The cost of a wave
prompt: The 112th and 113th make a human wave, and destroy the ROK 7th. What becomes of them?
turn: 7
side: Communist
phase: assault
phases: 1
attacks: [{hexes: [0403], units: [112, 113], kind: human-wave}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
exercise:
  options:
    - {text: One of them is destroyed, because: Every unit that made the wave is lost (10.9.6).}
    - {text: Both are destroyed, right: true}
    - {text: They may advance into 0403, because: A wave is lost even when it wins (10.9.6).}
    - {text: Both are neutralized, because: They go to the dead pile (10.9.6).}
  solution: [{do: fire, units: [112, 113], hexes: [0403]}, {roll: 2}]
  rules: [10.9.6]
  hints:
    - The result makes no difference.
