format: 1
game: forgotten-war
title: Over a river
map:
  corners: [B01.01, B05.03]
  hexsides:
    minor-river: [B03.03/B04.03, B03.03/B04.02, B03.02/B04.02, B03.02/B04.01, B03.01/B04.01]
units:
  - {id: Ours, side: UN, hex: B04.02, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: Enemy, side: Communist, hex: B05.02, strength: 4, ar: 3, ma: 5, mobility: leg}
script:
  - say: Only prohibited terrain or an enemy unit bars it (OCS 9.12).
    question: {ask: retreat, unit: Ours, path: [B03.02, B02.02], expect: {open: true}}
