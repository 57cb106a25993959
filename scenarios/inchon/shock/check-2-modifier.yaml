format: 1
game: inchon
title: Fire from the sea
prompt: Jamaica (CF <from cf=8>), Mansfield (<from cf=4>), 1/11 (<from cf=3>) and 2/11 (<from cf=3>) bombard 0403 together. What is added to each shock roll?
map:
  corners: [0101, 0805]
  terrain: {deep-sea: [0101, 0102, 0103, 0104, 0105, 0201, 0202, 0203, 0204, 0205, 0301, 0302], urban: [0403, 0404]}
units:
  - {id: Jamaica, side: UN, type: cl, hex: 0104, cf: 8, range: 15}
  - {id: Mansfield, side: UN, type: dd, hex: 0302, cf: 4, range: 6}
  - {id: 1/11, side: UN, type: artillery, hex: 0605, cf: 3, pr: 4, ma: 10, range: 6}
  - {id: 2/11, side: UN, type: artillery, hex: 0704, cf: 3, pr: 4, ma: 10, range: 6}
  - {id: 1/226, side: NKPA, hex: 0403, cf: 3, pr: 2, ma: 8}
questions:
  - {ask: bombard, target: 0403, support: [Jamaica, Mansfield, 1/11, 2/11], expect: {factors: 18, drm: 2}}
exercise:
  key: drm
  rules: [11.5, 11.8]
  explain: <from cf=18> factors hold one full five above 10, and Mansfield is next to the target. The town makes no difference.
  hints: [How many full fives are there above 10?, Look at where the ships are.]
  wrong:
    - {answer: 1, because: "That is the weight of fire alone. A ship next to the target adds 1 more (11.8B)."}
    - {answer: 3, because: "Only full fives above the first 10 count, and <from cf=18> has just one (11.5D)."}
