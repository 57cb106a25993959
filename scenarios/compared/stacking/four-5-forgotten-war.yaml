format: 1
game: forgotten-war
title: Four in one place
map:
  corners: [B01.01, B03.03]
units:
  - {id: '1', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: '2', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: '3', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: '4', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
script:
  - say: Ten regiments fit (OCS 4.8).
    question: {ask: stack, hex: B02.02, expect: {legal: true}}
