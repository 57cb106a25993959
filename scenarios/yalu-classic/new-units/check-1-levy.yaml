format: 1
game: yalu-classic
title: Three cities
prompt: The Communists hold Pyongyang, Hungnam and Wonsan. How many new conscripts do they get this turn?
turn: 8
map:
  corners: [0101, 0806]
  terrain: {sea: [0801-0804, 0702-0703], mountain: [0401, 0402, 0403], rough: [0302, 0502, 0503, 0404]}
  places: {city: [0204, 0602, 0604], pyongyang: [0204], hungnam: [0602], wonsan: [0604]}
  labels: {0204: Pyongyang, 0602: Hungnam, 0604: Wonsan}
control: {Communist: [0204, 0602, 0604]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0305, cf: 5, army: 38}
questions:
  - {ask: conscripts, expect: {drafted: 2}}
exercise:
  key: drafted
  rules: [22, 18]
  hints:
    - Only one of the three cities raises any.
  wrong:
    - answer: 3
      because: One for each city is the Deluxe rule. In Classic, Pyongyang alone gives two.
