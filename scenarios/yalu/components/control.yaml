format: 1
game: yalu
title: Whose city is it?
free: true
control: {UN: [0403]}
map:
  corners: [0101, 0805]
  terrain: {rough: [0301, 0302, 0201, 0105, 0205], sea: [0701, 0801, 0802]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {city: [0403]}
  labels: {0403: Chorwon}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0203, cf: 5, army: 38}
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0402, cf: 0, ma: 2}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0405, cf: 3}
script:
  - say: Chorwon is empty, but UN troops were the last to pass through. It is theirs.
    question: {ask: hex, hex: 0403, expect: {control: UN}}
  - predict: A guerrilla band walks in. Whose city is it now?
    options:
      - {text: Still the UN's, right: true}
      - {text: The Communists', because: Guerrillas are the one exception.}
    say: Guerrillas never control a city, even while they sit in it (2.6).
    play: [{do: move, units: [G1], hexes: [0403]}]
    question: {ask: hex, hex: 0403, expect: {control: UN}}
  - say: The band leaves, and the 112th marches straight through. That is enough to take the city.
    play: [{do: put, units: [G1], hexes: [0401]}, {do: move, units: [112], hexes: [0303, 0403, 0503]}]
    question: {ask: hex, hex: 0403, expect: {control: Communist}}
  - say: Standing next door wins nothing back. A UN unit would have to enter the hex.
    play: [{do: move, units: [9/2], hexes: [0404]}]
    question: {ask: hex, hex: 0403, expect: {control: Communist}}
