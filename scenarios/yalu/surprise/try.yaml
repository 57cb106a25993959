format: 1
game: yalu
title: December I
prompt: Attack both hexes, one of them with a human wave. See who rolls for surprise, and what the roll must be by now.
turn: 2
side: Communist
phase: designation
phases: 3
air: 0
map:
  corners: [0101, 0806]
  terrain: {mountain: [0303, 0401, 0402], rough: [0603, 0302, 0502, 0403, 0703]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0303, cf: 4}
  - {id: 115, side: Communist, nation: PVA, hex: 0602, cf: 5, army: 39}
  - {id: 116, side: Communist, nation: PVA, hex: 0602, cf: 5, army: 39}
  - {id: ROK8, side: UN, nation: ROK, hex: 0603, cf: 4}
