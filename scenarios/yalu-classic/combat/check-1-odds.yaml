format: 1
game: yalu-classic
title: Two hexes, one roll
prompt: All three divisions fire on both UN units together. Which column do they use?
like: yalu-classic/combat/targets
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0303, cf: 3}
questions:
  - {ask: attack, attackers: [112, 113, 114], targets: [0303, 0403], expect: {column: "2:1"}}
exercise:
  key: column
  rules: [9]
  explain: <from cf=15> against <from cf=7>, rounded down.
  hints:
    - Add up the targets in both hexes.
  wrong:
    - answer: "3:1"
      because: That is against the ROK division alone. The regiment adds its <from cf=3>.
