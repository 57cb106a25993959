format: 1
game: yalu
title: ROK stores
prompt: The 38th Army destroys the ROK 7th Division, and advances into its hex. How many ASP does that bring?
turn: 7
side: Communist
phase: assault
phases: 1
asp: 0
attacks: [{hexes: [0403], units: [112, 113, 114], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
exercise:
  options:
    - {text: 0, because: A ROK division has stores too (11.2.4).}
    - {text: 1, right: true}
    - {text: 2, because: That is for a US division (11.2.4).}
  solution: [{do: fire, units: [112, 113, 114], hexes: [0403]}, {roll: 2}, {do: advance, units: [112], hexes: [0403]}]
  rules: [11.2.4]
  hints:
    - A US division would bring 2.
