format: 1
game: yalu
title: Six points, three attacks
turn: 7
side: Communist
phase: designation
asp: 6
map:
  corners: [0101, 0806]
  terrain: {rough: [0101, 0401, 0501, 0801, 0106]}
  routes: {weather-line: [[0102, 0202, 0302, 0402, 0502, 0602, 0702, 0802]], parallel: [[0105, 0205, 0305, 0405, 0505, 0605, 0705, 0805]]}
  places: {south-of-weather-line: [0103-0806], south-of-parallel: [0106-0806]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0201, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0201, cf: 5, army: 38}
  - {id: ROK6, side: UN, nation: ROK, hex: 0202, cf: 4}
  - {id: 118, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 40}
  - {id: 119, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 40}
  - {id: ROK7, side: UN, nation: ROK, hex: 0404, cf: 4}
  - {id: 124, side: Communist, nation: PVA, hex: 0704, cf: 5, army: 42}
  - {id: ROK8, side: UN, nation: ROK, hex: 0705, cf: 4}
script:
  - say: To attack at full strength, the Communists pay **attack supply points**, or ASP. The ROK 6th is on the Weather Line, so it costs 1, however many units join in (11.4.1).
    play: [{do: attack, units: [112, 113], hexes: [0202]}]
  - say: South of that line the price is 2. Here they pay 2 more for **artillery**, which takes 1 off the assault roll (11.5.3).
    play: [{do: attack, units: [118, 119], hexes: [0404], number: 2}]
  - predict: The 124th is north of the 38th Parallel, and the ROK 8th is on it. What does that attack cost?
    options:
      - {text: 2, because: It is the defender's hex that sets the price.}
      - {text: 3, right: true}
    say: On or south of the Parallel it is 3, and only 1 is left (11.4.2).
    play: [{do: attack, units: [124], hexes: [0705]}]
    refused: true
  - say: They may still attack **unsupplied**, at half strength. The 124th counts as <from cf=2½>, even while the ROK division fires at it (11.4.3).
    play: [{do: unsupplied, units: [124], hexes: [0705]}]
