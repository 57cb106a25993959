format: 1
game: inchon
title: Every key of format 1
prompt: Where must the Marines stop?
turn: 3
side: NKPA
phase: movement
air-points: 4
station-lost: true
map:
  corners: [0101, 0606]
  ground: hill
  terrain: {rural: [0202, 0302, 0303], urban: [0404]}
  hexsides: {han: [0505/0506], minor-river: [0202/0203], nkpa-ferry: [0505/0506]}
  routes: {road: [[0201, 0202, 0302]]}
  places: {inchon: [0201]}
  labels: {0404: Café Sosa}
control: {UN: [0201]}
markers: {ip: [0404]}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0202, cf: 7, pr: 5, ma: 10, spent: 3/2}
  - {id: Guards, side: NKPA, type: security, hex: 0404, cf: 2, pr: 2, ma: 8, oos: 1, reduced: true}
charts:
  terrain: |
    terrain,non-mech,mech
    hill,3,
questions:
  - {ask: move, unit: 1/5, path: [0302, 0303], expect: {cost: 2, cites: 9.6}}
show: []
phases: 1
dice: [3, 6]
script:
  - say: The Marines take the road.
    predict: What does it cost?
    play: [{do: move, units: [1/5], hexes: [0302]}, {roll: 3}, done]
    refused: true
    question: {ask: zoc, side: NKPA}
    show: []
    units: [1/5]
    hexes: [0302]
exercise:
  key: cost
  hints: [Only the first step is along the road.]
  wrong: [{answer: 3/2, because: The road ends in 0302.}]
  rules: [9.6]
  guides: false
