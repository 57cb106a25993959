format: 1
game: yalu
title: Behind their lines
turn: 22
weather: sunny
weather-roll: 1
side: UN
phase: bombardment
asp: 5
map:
  corners: [0101, 0805]
  terrain: {mountain: [0302, 0402, 0502, 0301, 0401], rough: [0202, 0602, 0303, 0403]}
  routes: {road: [[0102, 0202, 0302, 0402, 0502, 0602, 0702, 0802]], rail: [[0104, 0204, 0304, 0404, 0504, 0604, 0704, 0804]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0102, cf: 5, army: 38}
  - {id: NK1, side: Communist, nation: NKPA, hex: 0104, cf: 2}
script:
  - say: It is Sunny, and the UN has four air units. Two **raid** the Communists' ASP. A 1 always destroys a point, and in sunshine so does a 2 (13.6.2).
    play: [{do: raid, number: 2}, {roll: 2}, {roll: 4}]
    question: {ask: tracks, expect: {asp: 4}}
  - say: The third **interdicts** the mountain road. In the next Communist move that hex costs 1 MP more by road (13.7.4).
    play: [{do: cut-road, hexes: [0402], number: 1}]
    question: {ask: move, unit: 112, path: [0202, 0302, 0402], expect: {cost: 4}}
  - say: The last breaks the railroad, and no train may enter that hex (13.7.3).
    play: [{do: cut-rail, hexes: [0404], number: 1}]
    question: {ask: rail, unit: NK1, hex: 0704, expect: {legal: false}}
