format: 1
game: inchon
title: Ten steps are in supply and eleven are not, whatever the ground
map:
  corners: [0101, 1201]
  terrain: {hill: [0501]}
  routes: {rail: [[0101, 0201, 0301, 0401]]}
  places: {inchon: [0101]}
control: {UN: [0101]}
units:
  - {id: ten, side: UN, hex: 1101}
  - {id: eleven, side: UN, hex: 1201}
questions:
  - {ask: supply, unit: ten, expect: {supplied: true}} # 6.2A, 6.2D
  - {ask: supply, unit: eleven, expect: {supplied: false}} # 6.4 is for roads only
