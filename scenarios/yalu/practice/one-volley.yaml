format: 1
game: yalu
title: One volley
prompt: The 112th and a conscript assault together, and miss. What happens to the conscript?
turn: 7
side: Communist
phase: assault
phases: 1
attacks: [{hexes: [0403], units: [112, C1], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: C1, side: Communist, nation: PVA, type: conscript, hex: 0402, cf: 2}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
exercise:
  options:
    - {text: It goes to the dead pile, because: "It returns to the pool, and may be drafted again (17.6)."}
    - {text: It goes back to the order of battle, right: true}
    - {text: "It stays, since the fire missed", because: "It leaves after one fire, hit or miss (17.6)."}
  solution: [{do: fire, units: [112, C1], hexes: [0403]}, {roll: 12}]
  rules: [17.6]
  hints:
    - How many shots has it?
