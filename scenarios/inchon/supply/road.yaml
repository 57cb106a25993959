format: 1
game: inchon
title: Cut the road, then mend it
prompt: 1/5 is thirteen hexes from Inchon, yet in supply. Move red's 1/22 to **0303**, beside the road, and watch the line. Then mend it with 2/5.
show: [un-supply]
map:
  corners: [0101, 1405]
  terrain: {urban: [0102], hill: [0701, 0801, 0901, 1105, 1205, 1104]}
  routes:
    road:
      - [0102, 0202, 0302, 0402, 0502, 0602, 0702, 0802, 0902, 1002, 1102, 1202]
  places: {inchon: [0102]}
  labels: {0102: Inchon}
control: {UN: [0102]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 1403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0601, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0305, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: 1/5, expect: {supplied: true, cites: 6.4}}
