format: 1
game: forgotten-war
title: Seven hexes from the port
map:
  corners: [B03.02, B10.03]
  ground: sea
  terrain:
    open: [B03.03, B04.02, B04.03, B05.03, B06.02, B06.03, B07.03, B08.02, B08.03, B09.03, B10.02, B10.03]
  places:
    port-1sp: [B03.03]
control:
  UN: [B03.03]
units:
  - {id: Far, side: UN, hex: B10.03, strength: 6, ar: 3, ma: 5, mobility: leg}
script:
  - say: It may draw over five truck movement points, and one hex more (OCS 12.3a).
    question: {ask: supply, unit: Far, expect: {supplied: false}}
