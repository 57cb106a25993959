format: 1
game: inchon
title: Three figures
prompt: 1/32 is about to attack. How many **factors** does it add to the attack?
map: {corners: [0101, 0403], terrain: {hill: [0401]}}
units:
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0202, cf: 6, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0302, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: counter, unit: 1/32, expect: {cf: 6}}
exercise:
  rules: [2.8, 2.3]
  key: cf
  explain: The combat factor comes first on the bottom line.
  hints:
    - One figure is for fighting, one for quality and one for marching.
  wrong:
    - answer: 4
      because: That is its proficiency, which changes the die roll and not the total (2.10).
    - answer: 10
      because: That is its movement allowance (2.11).
