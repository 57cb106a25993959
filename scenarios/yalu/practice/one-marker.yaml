format: 1
game: yalu
title: One marker a hex
prompt: The attack on 0403 has a −1 artillery marker. The 113th joins it, to fire separately at the second ROK division. Can that fire have artillery too?
turn: 7
side: Communist
phase: designation
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: ROK8, side: UN, nation: ROK, hex: 0403, cf: 4}
exercise:
  options:
    - {text: "Yes, for 2 more ASP", because: A hex takes one marker (11.5.4).}
    - {text: "Yes, as the marker helps every fire at the hex", because: It helps one roll only (11.5.4).}
    - {text: Only by taking the marker from the other fire, right: true}
  solution: [{do: attack, units: [112], hexes: [0403], number: 2}, {do: attack, units: [113], hexes: [0403], number: 2}]
  rules: [11.5.4]
  hints:
    - Count markers by the hex, and rolls by the marker.
