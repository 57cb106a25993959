format: 1
game: forgotten-war
title: Three, and their guns
map:
  corners: [B01.01, B03.03]
units:
  - {id: '1', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: '2', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: '3', side: UN, hex: B02.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: Guns, side: UN, hex: B02.02, strength: 6, ar: 1, ma: 5, mobility: leg, type: artillery, range: 3}
script:
  - say: They count, but there is room (OCS 4.8).
    question: {ask: stack, hex: B02.02, expect: {legal: true}}
