format: 1
game: yalu
title: Over the river
prompt: The 118th will stop in rough 0303, and try to infiltrate over the river into the mountain at 0304. What is the highest die roll that succeeds?
show: [un-zones]
map:
  corners: [0101, 0605]
  terrain: {rough: [0303, 0202, 0402], mountain: [0304, 0204, 0101]}
  hexsides: {river: [0103/0104, 0203/0104, 0203/0204, 0203/0304, 0303/0304, 0403/0304, 0403/0404, 0403/0504, 0503/0504, 0603/0504, 0603/0604]}
units:
  - {id: 118, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 40}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: infiltrate, unit: 118, path: [0303], hex: 0304, expect: {needs: 1}}
exercise:
  key: needs
  rules: [9.2.3.2]
  hints:
    - Start from the hex that it leaves.
    - Frozen or not, the river adds 1 to the die.
  wrong:
    - {answer: 2, because: "Rough gives <chart infiltration rough number=2>, but the river adds <chart infiltration river number=1> to the die."}
    - {answer: 3, because: "The mountain is the hex entered. Use the hex being left, and count the river."}
