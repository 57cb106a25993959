format: 1
game: yalu
title: A miss
prompt: The 112th assaults the ROK 7th, and rolls 12. The table shows neither D nor NR. What happens?
turn: 7
side: Communist
phase: assault
phases: 1
attacks: [{hexes: [0403], units: [112], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
exercise:
  options:
    - {text: The 112th retreats two hexes, because: No result falls on the firer (10.3.1).}
    - {text: Both units are neutralized, because: "The table has only D, NR and no effect (10.3.1)."}
    - {text: "Nothing, to either unit", right: true}
  solution: [{do: fire, units: [112], hexes: [0403]}, {roll: 12}]
  rules: [10.3.1, 10.3]
  hints:
    - A fire can harm only its target.
