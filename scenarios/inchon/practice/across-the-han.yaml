format: 1
game: inchon
title: Across the Han
prompt: The **Han** runs between 1/5 and the guards, with no ferry. May 1/5 attack them?
phase: combat
map: {corners: [0101, 0705], hexsides: {han: [0401/0501, 0402/0501, 0402/0502, 0403/0502, 0403/0503, 0404/0503, 0404/0504, 0405/0504, 0405/0505]}}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: guards, side: NKPA, type: security, hex: 0503, cf: 2, pr: 2, ma: 8, steps: 1}
questions:
  - {ask: attack, attackers: [1/5], targets: [0503], expect: {legal: false}}
exercise:
  rules: [10.19.6]
  key: legal
  explain: The UN must first place one of its ferries there.
  hints:
    - The Han is no minor river.
  wrong:
    - answer: true
      because: A minor river only changes the die. The Han forbids the attack.
