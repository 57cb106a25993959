format: 1
game: inchon
title: One shot a day
prompt: 1/11 supported a UN attack earlier in this turn. Now red attacks 1/5. May 1/11 **support the defence**?
side: NKPA
phase: combat
map: {corners: [0101, 0705]}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/11, side: UN, type: artillery, hex: 0103, cf: 3, pr: 4, ma: 10, range: 6, fired: true}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/22, 2/22], targets: [0403], defence-support: [1/11], expect: {legal: false}}
exercise:
  rules: [11.1]
  key: legal
  explain: A gun that is to help in defence must hold its fire in attack.
  hints:
    - A turn has two halves. How many shots has a gun?
  wrong:
    - answer: true
      because: Its one shot covers both halves of the turn.
