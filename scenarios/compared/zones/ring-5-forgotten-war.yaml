format: 1
game: forgotten-war
title: Which hexes does it watch?
map:
  corners: [B02.01, B06.05]
  places:
    minor-city: [B04.04]
units:
  - {id: Enemy, side: Communist, hex: B04.03, strength: 4, ar: 3, ma: 5, mobility: leg}
script:
  - say: All six, whatever the terrain, while it is in Combat Mode (OCS 4.5).
    question: {ask: zoc, side: Communist, expect: {hexes: [B04.04, B05.04, B05.03, B04.02, B03.03, B03.04]}}
