format: 1
game: forgotten-war
title: In the Forgotten War
prompt: You are playing **The Forgotten War**. Is a retreat through B03.02 to B02.02 open?
map:
  corners: [B01.01, B05.03]
units:
  - {id: Ours, side: UN, hex: B04.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: Enemy, side: Communist, hex: B05.02, strength: 4, ar: 3, ma: 5, mobility: leg}
  - {id: Flank, side: Communist, hex: B03.01, strength: 4, ar: 3, ma: 5, mobility: leg}
questions:
  - {ask: retreat, unit: Ours, path: [B03.02, B02.02], expect: {open: true}}
exercise:
  key: open
  rules: [OCS 9.12]
  explain: Open is not the same as free.
  hints: ['A zone has a price here. Is it a wall?']
  wrong:
    - {answer: false, because: 'That is Inchon''s and Yalu''s rule. Here it may pass, and is disorganized (OCS 9.12e).'}
