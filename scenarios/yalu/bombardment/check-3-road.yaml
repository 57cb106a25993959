format: 1
game: yalu
title: A cratered road
prompt: One air factor has interdicted 0402. The road costs the Communists <chart terrain road communist=1> MP a hex. What does the 112th pay to follow it from 0202 to 0502?
markers: {interdiction: [0402]}
map:
  corners: [0101, 0705]
  terrain: {mountain: [0302, 0402, 0502, 0301, 0401], rough: [0202, 0602, 0303, 0403]}
  routes: {road: [[0102, 0202, 0302, 0402, 0502, 0602, 0702]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
questions:
  - {ask: move, unit: 112, path: [0302, 0402, 0502], expect: {cost: 4}}
exercise:
  key: cost
  rules: [13.7.4]
  hints:
    - It enters three road hexes. Each factor adds 1 to one of them.
  wrong:
    - {answer: 3, because: Each factor adds 1 MP to the road in its hex (13.7.4).}
