format: 1
game: korea95
title: In 1995
prompt: You are playing **Korea '95**. A strength of 9 attacks over a river. What is its strength in this battle?
map:
  corners: [0201, 0504]
  places:
    north-urban: [0204]
    south-urban: [0501]
  hexsides:
    river: [0402/0302, 0402/0403, 0402/0301]
units:
  - {id: Enemy, side: North, hex: 0302, cf: 3, ma: 6}
  - {id: Ours, side: South, hex: 0402, cf: 9, ma: 6, size: brigade}
questions:
  - {ask: attack, attackers: [Ours], targets: [0302], expect: {attack: 9/2}}
exercise:
  key: attack
  rules: ['7.311']
  explain: 4½ against 3 is 1:1.
  hints: ['The river halves it. What happens to the fraction?']
  wrong:
    - {answer: 4, because: Inchon drops the half when it halves. Korea '95 keeps it (7.31).}
    - {answer: 9, because: In Inchon and Yalu a small river leaves the strength whole. Here it halves the attacker (7.311).}
