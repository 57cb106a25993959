format: 1
game: yalu
title: A soft target?
prompt: The 112th and 113th make a supplied attack on the neutralized ROK 7th. Which column do they use?
turn: 7
map:
  corners: [0101, 0705]
  terrain: {rough: [0101, 0201, 0302, 0601]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4, neutralized: true}
questions:
  - {ask: attack, attackers: [112, 113], targets: [0403], expect: {column: "2:1"}}
exercise:
  key: column
  rules: [14.2, 10.2.1]
  explain: It is <from cf=10> against the full <from cf=4>. The marker changes what an NR does, and not the odds.
  hints:
    - Does the marker change a combat factor?
  wrong:
    - answer: "5:1"
      because: A neutralized unit is not halved.
