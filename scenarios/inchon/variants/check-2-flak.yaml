format: 1
game: inchon
title: Through the flak
like: inchon/variants/specialists
prompt: The 19th Anti-Air is **reduced**. The UN bombards it with 9 air points and the guns of 1/11 (CF <from cf back-cf=3>). How many factors count?
units:
  - {id: 1/11, side: UN, type: artillery, formation: 1-marine, hex: 0203, cf: 3, pr: 5, ma: 10, range: 7}
  - {id: 19AA, side: NKPA, type: anti-aircraft, size: regiment, hex: 0502, cf: 1, pr: 3, ma: 6, reduced: true}
questions:
  - {ask: bombard, target: 0502, support: [1/11], air: 9, expect: {factors: 10}}
exercise:
  key: factors
  rules: [17.4]
  explain: 9 − 2 + <from cf back-cf=3> is <from cf back-cf=10>, just enough for a shock check.
  hints: [A reduced regiment still shoots, but less.]
  wrong:
    - {answer: 9, because: "Reduced, it cancels 2 points, not 3 (17.4)."}
    - {answer: 12, because: Only shock silences it (17.4).}
