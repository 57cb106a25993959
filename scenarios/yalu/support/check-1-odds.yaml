format: 1
game: yalu
title: Tanks in the attack
prompt: The 9th attacks NK5, supported by the tanks in its hex. On which column?
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0202]}
units:
  - {id: NK5, side: Communist, nation: NKPA, hex: 0302, cf: 2}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0402, cf: 3}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0402, cf: 1}
questions:
  - {ask: attack, attackers: [9/2], targets: [0302], support: [TK1], expect: {column: "3:2"}}
exercise:
  key: column
  rules: [12.1.1]
  hints:
    - Does a support factor go into the odds?
  wrong:
    - {answer: "2:1", because: The tanks change the dice. The odds are still <from cf=3> against <from cf=2> (12.1.1).}
