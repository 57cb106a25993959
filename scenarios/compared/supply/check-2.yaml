format: 1
game: inchon
title: At Inchon
prompt: You are playing **Inchon**. Friends line the road beside the enemy. Is the unit in 0702 in supply?
map:
  corners: [0202, 0703]
  ground: deep-sea
  terrain:
    rural: [0203, 0302, 0303, 0403, 0502, 0503, 0603, 0702, 0703]
  places:
    inchon: [0203]
  routes:
    road:
      - [0203, 0302, 0403, 0502, 0603, 0702]
control:
  UN: [0203]
units:
  - {id: Ours, side: UN, hex: 0702, cf: 6, pr: 3, ma: 10}
  - {id: Enemy, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 10}
  - {id: A, side: UN, hex: 0502, cf: 6, pr: 3, ma: 10}
  - {id: B, side: UN, hex: 0403, cf: 6, pr: 3, ma: 10}
  - {id: C, side: UN, hex: 0603, cf: 6, pr: 3, ma: 10}
questions:
  - {ask: supply, unit: Ours, expect: {supplied: true}}
exercise:
  key: supplied
  rules: ['5.4', '6.2']
  explain: Yalu and the Forgotten War rule the same way.
  hints: ['What does a friend in the hex do to a zone?']
  wrong:
    - {answer: false, because: A friend in each hex of the zone opens it to supply (5.4A).}
