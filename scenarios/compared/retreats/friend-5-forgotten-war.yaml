format: 1
game: forgotten-war
title: Through a friend
map:
  corners: [B01.01, B05.03]
units:
  - {id: Ours, side: UN, hex: B04.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: Enemy, side: Communist, hex: B05.02, strength: 4, ar: 3, ma: 5, mobility: leg}
  - {id: Flank, side: Communist, hex: B03.01, strength: 4, ar: 3, ma: 5, mobility: leg}
  - {id: ROK, side: UN, hex: B03.02, strength: 6, ar: 3, ma: 5, mobility: leg, nation: rok}
script:
  - say: Open, but now the friend is disorganized too (OCS 9.12e).
    question: {ask: retreat, unit: Ours, path: [B03.02, B02.02], expect: {open: true}}
