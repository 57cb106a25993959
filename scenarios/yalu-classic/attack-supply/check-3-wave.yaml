format: 1
game: yalu-classic
title: All or nothing
prompt: The 112th and 113th make a human wave against this stack. Which column do they use?
like: yalu-classic/attack-supply/wave
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0403, cf: 3}
questions:
  - {ask: attack, attackers: [112, 113], targets: [0403], kind: human-wave, expect: {column: "3:2"}}
exercise:
  key: column
  rules: [25]
  explain: <from cf=20> against <from cf=13>.
  hints:
    - Double the attackers, and count every defender.
  wrong:
    - answer: "6:1"
      because: A wave may not single out the Turks (§25D).
    - answer: "1:2"
      because: A wave is doubled.
