format: 1
game: yalu
title: Through the gap
prompt: The UN line has a weak link. Move the 112th to **0405**, with no infiltration.
turn: 7
side: Communist
phase: movement
phases: 1
map:
  corners: [0101, 0805]
  terrain: {rough: [0101, 0201, 0701, 0801]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0203, cf: 3}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4, neutralized: true}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0703, cf: 3}
exercise:
  goal:
    - {ask: unit, unit: 112, expect: {hex: 0405}}
  solution: [{do: move, units: [112], hexes: [0402, 0503, 0504, 0404, 0405]}]
  guides: false
  rules: [14.2]
  explain: The ROK 7th blocks its own hex and nothing more.
  hints:
    - One of the three has no zone.
    - Pass it on the side that no neighbour covers.
  wrong:
    - play: [{do: move, units: [112], hexes: [0402, 0303]}]
      because: That side is still in the zone of the US 9th.
