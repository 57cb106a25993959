format: 1
game: inchon
title: Tomorrow's sorties
prompt: The turn is ending with 7 air points unspent. The UN holds Suwon airfield, and red holds Kimpo. How many points will the UN have next turn?
air-points: 7
map:
  corners: [0101, 0805]
  terrain: {hill: [0601, 0701, 0205]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {kimpo-airfield: [0402], suwon-airfield: [0605]}
  labels: {0402: Kimpo, 0605: Suwon}
control: {UN: [0605]}
units:
  - {id: 1/31, side: UN, hex: 0604, cf: 5, pr: 4, ma: 10}
  - {id: 1/107, side: NKPA, hex: 0502, cf: 2, pr: 2, ma: 8, type: security}
questions:
  - {ask: air, expect: {next-turn: 25}}
exercise:
  key: next-turn
  rules: [12.3]
  explain: The basic 20, and 5 for Suwon.
  hints: [Start from the basic 20., "Kimpo is worth 10 and Suwon 5. Can anything be carried over?"]
  wrong:
    - {answer: 32, because: "The 7 unspent points are lost (12.3D)."}
    - {answer: 30, because: "It is Kimpo that gives 10. Suwon gives 5 (12.3B)."}
