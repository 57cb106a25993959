format: 1
game: inchon
title: At Inchon
prompt: You are playing **Inchon**. Is a retreat through 0403 to 0302 open?
map:
  corners: [0201, 0604]
units:
  - {id: Ours, side: UN, hex: 0502, cf: 6, pr: 3, ma: 10}
  - {id: Enemy, side: NKPA, hex: 0603, cf: 4, pr: 3, ma: 10}
  - {id: Flank, side: NKPA, hex: 0404, cf: 4, pr: 3, ma: 10}
questions:
  - {ask: retreat, unit: Ours, path: [0403, 0302], expect: {open: false}}
exercise:
  key: open
  rules: ['10.10']
  explain: It must go another way, or pay in steps.
  hints: ['Is 0403 beside an enemy, and is a friend in it?']
  wrong:
    - {answer: true, because: That is Korea '95's and the Forgotten War's rule. In Inchon a zone bars a retreat (10.10B).}
