format: 1
game: yalu
title: After an NR
prompt: The ROK 7th suffers an NR, and retreats two hexes. What has it lost, until it regroups?
turn: 7
side: Communist
phase: assault
phases: 1
attacks: [{hexes: [0403], units: [112, 113], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
exercise:
  options:
    - {text: Half of its strength and MP, because: Neutralization halves nothing (10.3.4).}
    - {text: "Its defensive fire, and the right to move", because: It keeps both of those (10.3.4).}
    - {text: "Its zone, and the right to attack", right: true}
  solution: [{do: fire, units: [112, 113], hexes: [0403]}, {roll: 5}, {do: retreat, units: [ROK7], hexes: [0404, 0405]}, done]
  rules: [10.3.4, 10.3.3]
  hints:
    - It can still run, and still shoot back.
