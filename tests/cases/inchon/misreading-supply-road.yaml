format: 1
game: inchon
title: A line ends at an open road, and does not cross the Han
map:
  corners: [0101, 1401]
  hexsides: {han: [1301/1401]}
  routes: {road: [[0101, 0201, 0301, 0401, 0501]]}
  places: {inchon: [0101]}
control: {UN: [0101]}
units:
  - {id: near-bank, side: UN, hex: 1301}
  - {id: far-bank, side: UN, hex: 1401}
questions:
  - {ask: supply, unit: near-bank, expect: {supplied: true}} # 6.4: 8 hexes to the road, though 12 to Inchon
  - {ask: supply, unit: far-bank, expect: {supplied: false}} # 6.2C
