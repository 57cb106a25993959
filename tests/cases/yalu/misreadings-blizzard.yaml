format: 1
game: yalu
title: A Blizzard on a northern coast, which takes 2 MP from the Communists and 3 from the UN
turn: 7
weather: blizzard
weather-roll: 6
map:
  corners: [0101, 0505]
  terrain: {sea: [0501-0505]}
  places: {port: [0402], hungnam: [0402]}
units:
  - {id: a, side: UN, hex: 0402, cf: 10}
  - {id: x, side: Communist, hex: 0101, cf: 4}
  - {id: g, side: Communist, type: guerrilla, hex: 0105}
questions:
  - {ask: unit, unit: a, expect: {allowance: 3}}
  - {ask: unit, unit: x, expect: {allowance: 4}}
  - {ask: unit, unit: g, expect: {allowance: 2}}
  - {ask: embark, unit: a, expect: {legal: false}}
  - {ask: evacuate, unit: a, expect: {legal: false, survives: 0, unharmed: 0}}
