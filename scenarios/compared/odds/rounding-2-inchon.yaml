format: 1
game: inchon
title: 15 against 4
map:
  corners: [0101, 0503]
units:
  - {id: Enemy, side: NKPA, hex: 0302, cf: 4, pr: 3, ma: 10}
  - {id: Ours, side: UN, hex: 0202, cf: 15, pr: 3, ma: 10}
script:
  - predict: 'A strength of 15 attacks a strength of 4: nearly four to one. What are the odds in each game?'
    say: The remainder goes to the defender (10.5C).
    question: {ask: attack, attackers: [Ours], targets: [0302], expect: {odds: '3:1'}}
