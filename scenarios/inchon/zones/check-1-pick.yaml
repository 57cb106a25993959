format: 1
game: inchon
title: Mark the zone
prompt: Pick every hex in the zone of the red battalion.
map:
  corners: [0101, 0705]
  terrain: {urban: [0302, 0202], hill: [0404, 0405, 0304]}
  hexsides: {han: [0501/0601, 0501/0602, 0501/0502, 0402/0502, 0403/0502, 0502/0503, 0503/0603, 0603/0604, 0604/0703, 0703/0704]}
units:
  - {id: 3/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: zoc, side: NKPA, expect: {hexes: [0303, 0402, 0404, 0503]}}
exercise:
  key: hexes
  rules: [5.1, 5.2]
  explain: The town and the Han each take one hex out of the ring. The hill takes none.
  hints:
    - Start with all six neighbours, then strike some out.
    - Look for a town hex, and for a hexside with the wide river on it.
  wrong:
    - {answer: [0302, 0303, 0402, 0404, 0503], because: "0302 is a town, and no zone reaches into one (5.2B)."}
    - {answer: [0303, 0402, 0404, 0502, 0503], because: You let the zone cross the Han. 5.2A stops it at the bank.}
    - {answer: [0303, 0402, 0503], because: Hills do not stop a zone.}
