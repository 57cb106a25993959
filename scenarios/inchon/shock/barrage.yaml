format: 1
game: inchon
title: Weight of fire
prompt: The target is dug in. Add guns one at a time and watch the die modifier. Why does **Mansfield** help more than **2/11**? Can you make shock certain?
air-points: 0
map:
  corners: [0101, 0805]
  terrain: {deep-sea: [0101, 0102, 0103, 0104, 0105, 0201, 0202, 0203, 0204, 0205, 0303, 0304, 0305], hill: [0701, 0801]}
markers: {ip: [0403]}
units:
  - {id: Jamaica, side: UN, type: cl, hex: 0102, cf: 8, range: 15}
  - {id: Kenya, side: UN, type: cl, hex: 0104, cf: 8, range: 15}
  - {id: Mansfield, side: UN, type: dd, hex: 0303, cf: 4, range: 6}
  - {id: 1/11, side: UN, type: artillery, hex: 0601, cf: 3, pr: 4, ma: 10, range: 6}
  - {id: 2/11, side: UN, type: artillery, hex: 0602, cf: 3, pr: 4, ma: 10, range: 6}
  - {id: 1/226, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: guards, side: NKPA, hex: 0403, cf: 1, pr: 2, ma: 8, type: security, steps: 1}
questions:
  - {ask: bombard, target: 0403, support: [Jamaica, 1/11], expect: {factors: 11, drm: 0, shock: {1/226: 1/3, guards: 1/2}}}
  - {ask: bombard, target: 0403, support: [Jamaica, Kenya, Mansfield, 1/11, 2/11], expect: {factors: 26, drm: 4, shock: {1/226: 1, guards: 1}}}
