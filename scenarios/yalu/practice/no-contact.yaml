format: 1
game: yalu
title: Nobody in reach
prompt: It is the Communist Combat Phase, and the 112th is two hexes from the ROK 7th. When is its next chance to make an attack?
turn: 7
side: Communist
phase: designation
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
exercise:
  options:
    - {text: In next turn's Communist Combat Phase, right: true}
    - {text: "During its next move, as it comes adjacent", because: There is no combat in a Movement Phase (10.0.1).}
    - {text: "Now, with artillery bought by ASP", because: Artillery only helps an attack from next door (10.0.1).}
  solution: [next]
  rules: [10.0.1]
  hints:
    - Fighting has its own phases, and needs neighbours.
