format: 1
game: yalu
title: Out of breath
prompt: The 112th marches by 0302 to 0303, and stops in the zone. May it try to infiltrate into rough 0304?
show: [un-zones]
map:
  corners: [0101, 0605]
  terrain: {rough: [0302, 0304, 0202, 0402], mountain: [0303, 0101]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0301, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: infiltrate, unit: 112, path: [0302, 0303], hex: 0304, expect: {legal: false}}
exercise:
  key: legal
  rules: [9.2.3.2]
  hints:
    - How many of its <from ma=6> MP are left?
  wrong:
    - {answer: true, because: "It has <from ma terrain=1> MP left, and must be able to pay <chart terrain rough communist=2> for the hex (9.2.3.2)."}
