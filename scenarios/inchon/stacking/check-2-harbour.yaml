format: 1
game: inchon
title: In harbour
like: inchon/stacking/limit
prompt: Three Marine battalions and two destroyers end the Movement Phase in Inchon, a coastal hex. Is that legal?
units:
  - {id: 1/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: Gurke, side: UN, type: dd, hex: 0203, cf: 4, range: 9}
  - {id: Collett, side: UN, type: dd, hex: 0203, cf: 4, range: 9}
questions:
  - {ask: stack, hex: 0203, expect: {legal: true}}
exercise:
  key: legal
  rules: [8.1, 8.2]
  explain: There is even room for a third ship.
  hints:
    - "There are two limits. Is either one broken?"
  wrong:
    - {answer: false, because: "Ships are not battalions. They have their own limit of three (8.2)."}
