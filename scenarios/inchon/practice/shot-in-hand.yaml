format: 1
game: inchon
title: A shot in hand
prompt: 1/11 held its fire in the UN's half of this turn. Now red attacks 1/5. May 1/11 **support the defence**?
like: inchon/practice/one-shot
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/11, side: UN, type: artillery, hex: 0103, cf: 3, pr: 4, ma: 10, range: 6}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/22, 2/22], targets: [0403], defence-support: [1/11], expect: {legal: true}}
exercise:
  rules: [11.2]
  key: legal
  explain: Its one shot may be fired in either half of the turn.
  hints:
    - Is the hex in range, and has the gun fired?
  wrong:
    - answer: false
      because: Artillery supports a defence just as it does an attack (11.2B).
