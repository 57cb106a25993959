format: 1
game: yalu
title: Through the zone
prompt: The 9th bugs out. May it run 0403, 0404, 0405, 0406, through the zone of the 113th?
turn: 7
side: Communist
phase: bug-out
map:
  corners: [0101, 0706]
  terrain: {sea: [0101-0206, 0601-0706], rough: [0301, 0501]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0402, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0304, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 38}
questions:
  - {ask: bug-out, unit: 9/2, path: [0403, 0404, 0405, 0406], expect: {legal: true}}
exercise:
  key: legal
  rules: [8.3.4, 9.4]
  hints:
    - A bug-out is movement, with one great difference.
  wrong:
    - answer: false
      because: Zones do not stop a bug-out. They only draw fire (8.3.4).
