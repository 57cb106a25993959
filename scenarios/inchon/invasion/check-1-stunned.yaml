format: 1
game: inchon
title: Will they move?
like: inchon/invasion/morning
prompt: 1/22 has a PR of <from pr=3>, and is shocked. What is its chance of moving on turn 1? Give a fraction, such as 5/6.
phase: invasion-movement
units:
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1510, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 1810, cf: 5, pr: 3, ma: 8, shocked: true}
questions:
  - {ask: reaction, unit: 1/22, expect: {chance: 1/3}}
exercise:
  key: chance
  rules: [14.3]
  explain: Its PR falls to <from pr=2>, so it moves on a <from pr=1> or a <from pr=2>.
  hints: [It must roll its PR or less on one die., Shock lowers the PR.]
  wrong:
    - {answer: 1/2, because: Shock takes 1 off the PR for this roll too (14.3).}
    - {answer: 1/6, because: A roll equal to the PR passes.}
