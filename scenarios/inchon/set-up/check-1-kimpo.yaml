format: 1
game: inchon
title: Around the airfield
prompt: 1/107S sets up within one hex of Kimpo Airfield. Pick every hex where it may start.
turn: 1
phase: nkpa-set-up
map: {from: inchon, corners: [2203, 2908]}
units:
  - {id: 1/107S, side: NKPA, type: security, hex: 2505, cf: 3, pr: 2, ma: 8, area: kimpo}
questions:
  - {ask: set-up, unit: 1/107S, expect: {hexes: [2405, 2406, 2504, 2505, 2506, 2605, 2606]}}
exercise:
  key: hexes
  rules: [3.2]
  explain: The airfield itself, and the six hexes that touch it.
  hints: [Within one hex means one hex away or nearer.]
  wrong:
    - {answer: [2405, 2406, 2504, 2506, 2605, 2606], because: The airfield itself is allowed too.}
    - {answer: [2505], because: So are its six neighbours.}
