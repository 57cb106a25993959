format: 1
game: yalu
title: Out of the storm
prompt: A Blizzard is blowing. The 23rd is neutralized, and **south** of the Weather Line. May it regroup?
turn: 7
weather: blizzard
weather-roll: 6
side: UN
phase: movement
map:
  corners: [0101, 0705]
  terrain: {rough: [0101, 0201, 0301, 0701]}
  routes: {weather-line: [[0102, 0202, 0302, 0402, 0502, 0602, 0702]]}
  places: {south-of-weather-line: [0103-0705]}
units:
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0404, cf: 3, neutralized: true}
questions:
  - {ask: regroup, unit: 23/2, expect: {legal: true}}
exercise:
  key: legal
  rules: [5.3.4]
  hints:
    - The ban covers only part of the map.
  wrong:
    - {answer: false, because: A Blizzard bars regrouping only north of the line (5.3.4).}
