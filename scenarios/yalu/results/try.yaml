format: 1
game: yalu
title: A wave against the Marines
prompt: The Marines may fire even on a wave. Try an ordinary attack, go back, and try a wave.
turn: 7
side: Communist
phase: designation
phases: 3
map:
  corners: [0101, 0706]
  terrain: {rough: [0302, 0202, 0403], mountain: [0101, 0201, 0504]}
units:
  - {id: 58, side: Communist, nation: PVA, hex: 0303, cf: 4, army: 20}
  - {id: 59, side: Communist, nation: PVA, hex: 0303, cf: 4, army: 20}
  - {id: 60, side: Communist, nation: PVA, hex: 0303, cf: 4, army: 20}
  - {id: 79, side: Communist, nation: PVA, hex: 0504, cf: 4, army: 27}
  - {id: 80, side: Communist, nation: PVA, hex: 0504, cf: 4, army: 27}
  - {id: 81, side: Communist, nation: PVA, hex: 0504, cf: 4, army: 27}
  - {id: 1Mar, side: UN, nation: US, type: marine, hex: 0403, cf: 12}
