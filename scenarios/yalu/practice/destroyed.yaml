format: 1
game: yalu
title: A result of D
prompt: The 38th Army assaults the Turkish Brigade, and scores a D. Where does the brigade go?
turn: 7
side: Communist
phase: assault
phases: 1
attacks: [{hexes: [0403], units: [112, 113, 114], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0403, cf: 3}
exercise:
  options:
    - {text: "Two hexes back, neutralized", because: That is <result=NR> (10.3.2).}
    - {text: "Nowhere, but it is marked as disrupted", because: D means destroyed (10.3.2).}
    - {text: To the dead pile, right: true}
  solution: [{do: fire, units: [112, 113, 114], hexes: [0403]}, {roll: 2}, done]
  rules: [10.3.2]
  hints:
    - D is the worse of the two results.
