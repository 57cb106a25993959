format: 1
game: yalu
title: Who is cut off?
prompt: Pick every UN unit's hex that has no supply line.
show: [communist-zones]
map:
  corners: [0101, 0906]
  terrain: {sea: [0106-0906, 0105], mountain: [0301, 0401, 0501, 0502], rough: [0402, 0503, 0601]}
  places: {city: [0203]}
  labels: {0203: Sunchon}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0203, cf: 3}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0302, cf: 3}
  - {id: 38/2, side: UN, nation: US, size: regiment, hex: 0804, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0505, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0602, cf: 4}
questions:
  - {ask: cut-off, side: UN, expect: {hexes: [0203, 0302]}}
exercise:
  key: hexes
  rules: [5.1.1, 5.1.2]
  explain: The two zones make a wall from the north edge to the sea. The ROK 7th stands in a zone, but has open ground behind it.
  hints:
    - The UN needs the east edge here, since the south is sea.
    - An inland city is not a source, and two cut-off units cannot supply each other.
  wrong:
    - {answer: [0302], because: "Sunchon is not a port, so it supplies nobody (5.1.1)."}
    - {answer: [0203, 0302, 0602], because: "A unit opens the zone hex that it stands in, so the ROK 7th traces east (5.1.2)."}
