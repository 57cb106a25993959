format: 1
game: inchon
title: Clearing the way
like: inchon/options/mines
prompt: 1/5 and the engineers of 1Eng have set off mines in 0403, next to a red battalion. What is the modifier to their shock checks?
markers: {mines: [0403]}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1Eng, side: UN, type: engineer, formation: 1-marine, hex: 0403, cf: 3, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: mines, units: [1/5, 1Eng], expect: {drm: 0}}
exercise:
  key: drm
  rules: [16.7]
  explain: +1 for the enemy and −1 for the engineers. Each Marine unit is shocked only on a <from pr=6>.
  hints: [Two modifiers apply.]
  wrong:
    - {answer: 1, because: An engineer in the stack takes 1 off (16.7B).}
    - {answer: -1, because: An NKPA unit next door adds 1 (16.7B).}
