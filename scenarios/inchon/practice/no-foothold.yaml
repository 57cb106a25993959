format: 1
game: inchon
title: Thrown into the sea
prompt: Every landing has been thrown back, and turn 1 has ended with **no UN troops ashore**. What is the result?
turn: 1
ended: no-foothold
map: {from: inchon, corners: [1307, 2012]}
units:
  - {id: 3/226, side: NKPA, hex: 1510, cf: 4, pr: 3, ma: 8, type: marine}
  - {id: 1/226, side: NKPA, hex: 1610, cf: 4, pr: 3, ma: 8, type: marine}
  - {id: 2/226, side: NKPA, hex: 1710, cf: 4, pr: 3, ma: 8, type: marine}
  - {id: Jamaica, side: UN, type: cl, hex: 1408, cf: 8, range: 15}
questions:
  - {ask: victory, expect: {level: NKPA Strategic}}
exercise:
  rules: [14.12]
  key: level
  explain: The UN gets no second try.
  hints:
    - It is the worst that can happen.
  wrong:
    - answer: NKPA Tactical
      because: A failed invasion is an automatic win of the highest level.
