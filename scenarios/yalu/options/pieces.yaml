format: 1
game: yalu
title: Regiments from the start
prompt: Options 22.2 and 22.3 are on. Start both divisions as regiments, and see which of those may shift.
turn: 1
side: UN
phase: un-set-up
phases: 1
options: [22.2, 22.3]
show: [un-zones]
map:
  corners: [0101, 0806]
  terrain: {mountain: [0501, 0502, 0701, 0702, 0802], rough: [0602, 0603, 0503, 0703, 0401]}
  routes: {road: [[0602, 0603, 0604, 0605, 0606]]}
units:
  - {id: US2, side: UN, nation: US, hex: 0204, cf: 10}
  - {id: 1Mar, side: UN, nation: US, type: marine, hex: 0603, cf: 12}
breakdown:
  - {id: 9/2, size: regiment, cf: 3, parent: US2}
  - {id: 23/2, size: regiment, cf: 3, parent: US2}
  - {id: 38/2, size: regiment, cf: 3, parent: US2}
  - {id: 1M, size: regiment, cf: 4, parent: 1Mar}
  - {id: 5M, size: regiment, cf: 4, parent: 1Mar}
  - {id: 7M, size: regiment, cf: 4, parent: 1Mar}
