format: 1
game: yalu-classic
title: A port, and nothing more
prompt: The Chinese have closed the coast on both sides, but the US 3rd holds the port of Hungnam. Is it in supply?
turn: 7
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], rough: [0101, 0201, 0202]}
  places: {port: [0503], hungnam: [0503]}
  labels: {0503: Hungnam}
units:
  - {id: US3, side: UN, nation: US, hex: 0503, cf: 10}
  - {id: 79, side: Communist, nation: PVA, hex: 0402, cf: 4, army: 27}
  - {id: 80, side: Communist, nation: PVA, hex: 0404, cf: 4, army: 27}
questions:
  - {ask: supply, unit: US3, expect: {supplied: false}}
exercise:
  key: supplied
  rules: [14]
  hints:
    - Which sources does Classic list?
  wrong:
    - answer: true
      because: In Classic a port is no source of supply (§14).
