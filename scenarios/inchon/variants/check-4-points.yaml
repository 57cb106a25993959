format: 1
game: inchon
title: Higher stakes
like: inchon/victory/check-2-points
options: [17.7]
prompt: You play 17.7. Seoul falls when it is worth **<from turn-track=12>**, and the UN also holds Kimpo (normally 5) and 1600 (normally 2). What is its score?
units:
  - {id: 1/5, side: UN, type: marine, hex: 0702, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0703, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0802, cf: 7, pr: 5, ma: 10}
  - {id: 1/1, side: UN, type: marine, hex: 0803, cf: 7, pr: 5, ma: 10}
  - {id: 1/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 0402, cf: 4, pr: 4, ma: 10}
  - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 0101, cf: 4, pr: 3, ma: 10}
  - {id: 1/70, side: NKPA, hex: 0706, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: victory, expect: {points: 26}}
exercise:
  key: points
  rules: [17.7]
  explain: <from turn-track=12> + 10 + 4. A loss in the standard game is a win in this one.
  hints: [The variant pays the UN for its harder task.]
  wrong:
    - {answer: 19, because: Objectives count double (17.7D).}
    - {answer: 38, because: Seoul's own points are not doubled (17.7D).}
