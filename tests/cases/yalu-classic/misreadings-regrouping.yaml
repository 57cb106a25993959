format: 1
game: yalu-classic
title: Who may regroup, in a blizzard south of the Weather Line
turn: 7
phase: movement
weather: blizzard
map: {corners: [0101, 1616], places: {south-of-weather-line: [0303, 1515]}}
units:
  - {id: a, side: UN, nation: US, hex: 0303, cf: 4, neutralized: true}
  - {id: b, side: UN, nation: US, hex: 1515, cf: 4, neutralized: true}
  - {id: c, side: Communist, nation: PVA, hex: 1010, cf: 4, neutralized: true, isolated: true}
questions:
  - {ask: regroup, unit: a, expect: {legal: false}}
  - {ask: regroup, unit: b, expect: {legal: true}}
  - {ask: regroup, unit: c, expect: {legal: true}}
