format: 1
game: forgotten-war
title: In the Forgotten War
prompt: You are playing **The Forgotten War**. Nine regiments share a hex. Is this stack legal?
map:
  corners: [B01.01, B03.03]
units:
  - {id: '1', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: '2', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: '3', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: '4', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: '5', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: '6', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: '7', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: '8', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: '9', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
questions:
  - {ask: stack, hex: B02.02, expect: {legal: true}}
exercise:
  key: legal
  rules: [OCS 4.8]
  explain: 'It is legal, but a fine target: a barrage does more harm to a crowd.'
  hints: ['The limit is counted in regiments. How many fit?']
  wrong:
    - {answer: false, because: 'Nine US regiments would be too many in Yalu. The limit here is ten (OCS 4.8).'}
