format: 1
game: inchon
title: Within reach
prompt: 1/11 has a range of **<counter 1/11 range=4>**. Pick every enemy hex in its range.
map:
  corners: [0101, 0806]
  terrain: {hill: [0303, 0403, 0404], urban: [0603]}
units:
  - {id: 1/11, side: UN, type: artillery, hex: 0203, cf: 3, pr: 4, ma: 10, range: 4}
  - {id: 1/22, side: NKPA, hex: 0603, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0703, cf: 4, pr: 3, ma: 8}
  - {id: 3/22, side: NKPA, hex: 0401, cf: 4, pr: 3, ma: 8}
  - {id: 1/70, side: NKPA, hex: 0506, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: targets, unit: 1/11, expect: {hexes: [0401, 0603]}}
exercise:
  key: hexes
  rules: [11.2, 11.3]
  explain: 0401 is three hexes off and 0603 is four. The other two are five.
  hints: ["Count from the hex next to the gun, up to and including the target.", Hills and towns block nothing.]
  wrong:
    - {answer: [0401], because: "0603 is exactly four away. The gun's own hex is not counted, and hills do not block fire."}
    - {answer: [0401, 0506, 0603, 0703], because: "The target's own hex counts, so 0506 and 0703 are five away (11.2D)."}
