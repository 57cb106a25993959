format: 1
game: yalu
title: Without the wave
prompt: Suppose these six divisions, 30 factors, make an ordinary supplied attack on the US 2nd. On which column?
turn: 1
map:
  corners: [0511, 1016]
  from: yalu
units:
  - {id: US2, side: UN, nation: US, hex: 0714, cf: 10}
  - {id: 115, side: Communist, nation: PVA, hex: 0614, cf: 5, army: 39}
  - {id: 116, side: Communist, nation: PVA, hex: 0614, cf: 5, army: 39}
  - {id: 117, side: Communist, nation: PVA, hex: 0614, cf: 5, army: 39}
  - {id: 118, side: Communist, nation: PVA, hex: 0814, cf: 5, army: 40}
  - {id: 119, side: Communist, nation: PVA, hex: 0813, cf: 5, army: 40}
  - {id: 120, side: Communist, nation: PVA, hex: 0813, cf: 5, army: 40}
questions:
  - {ask: attack, attackers: [115, 116, 117, 118, 119, 120], targets: [0714], expect: {column: "3:1"}}
exercise:
  key: column
  rules: [10.2.1]
  explain: They would have risked defensive fire, but an NR would still have killed, and most of them would have lived.
  hints:
    - Only a wave is doubled.
  wrong:
    - {answer: "6:1", because: That is the doubled strength of the wave.}
