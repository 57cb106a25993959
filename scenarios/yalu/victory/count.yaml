format: 1
game: yalu
title: The last week of May
turn: 25
weather: overcast
free: true
show: [victory]
map:
  corners: [0101, 0806]
  terrain: {sea: [0104-0106, 0205-0206], rough: [0601, 0701, 0702, 0803, 0704], mountain: [0801]}
  routes: {parallel: [[0102, 0202, 0302, 0402, 0502, 0602, 0702, 0802]]}
  places: {city: [0404], seoul: [0404], south-of-parallel: [0103, 0203, 0204, 0303-0806], red-dot: [0103, 0203, 0204]}
  labels: {0404: Seoul}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: 115, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 39}
  - {id: 116, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 39}
  - {id: 117, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 39}
  - {id: 118, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 40}
  - {id: 119, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 40}
  - {id: 58, side: Communist, nation: PVA, hex: 0203, cf: 4, army: 20}
  - {id: US2, side: UN, nation: US, hex: 0606, cf: 10}
script:
  - say: The Communists add up their combat factors **south** of the 38th Parallel. Six divisions of <from cf=5> make <from cf=30>.
    question: {ask: victory, expect: {points: 30, winner: UN}}
  - say: The two divisions **on** the Parallel do not count. Nor does the 58th, on a red dot (20.2).
    units: [118, 119, 58]
  - predict: The 118th and 119th step south, for <from cf=40> factors. The 112th holds Seoul. Is that a win?
    options:
      - {text: "Yes", because: The target of 36 needs two divisions in the city.}
      - {text: Not yet, right: true}
    say: With only one division in Seoul, the target is 72.
    play: [{do: move, units: [118, 119], hexes: [0503]}]
    question: {ask: victory, expect: {points: 40, winner: UN}}
  - say: A second division enters Seoul, and the target drops to 36 (20.1).
    play: [{do: move, units: [113], hexes: [0404]}]
    question: {ask: victory, expect: {points: 40, winner: Communist}}
