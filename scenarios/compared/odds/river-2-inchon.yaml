format: 1
game: inchon
title: Over a river
map:
  corners: [0101, 0503]
  hexsides:
    minor-river: [0202/0302, 0202/0301, 0202/0203]
units:
  - {id: Enemy, side: NKPA, hex: 0302, cf: 2, pr: 3, ma: 10}
  - {id: Ours, side: UN, hex: 0202, cf: 7, pr: 3, ma: 10}
script:
  - predict: A strength of 7 attacks over a small river. What is that strength now worth, in each game?
    say: All 7. The river adds 1 to the die, which hurts the attacker (10.19.5).
    question: {ask: attack, attackers: [Ours], targets: [0302], expect: {attack: 7}}
