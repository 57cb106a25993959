format: 1
game: forgotten-war
title: An enemy beside the road
map:
  corners: [B03.02, B08.03]
  ground: sea
  terrain:
    open: [B03.03, B04.02, B04.03, B05.03, B06.02, B06.03, B07.03, B08.02, B08.03]
  places:
    port-1sp: [B03.03]
  routes:
    road:
      - [B03.03, B04.03, B05.03, B06.03, B07.03, B08.03]
control:
  UN: [B03.03]
units:
  - {id: Ours, side: UN, hex: B08.03, strength: 6, ar: 3, ma: 5, mobility: leg}
  - {id: Enemy, side: Communist, hex: B06.02, strength: 4, ar: 3, ma: 5, mobility: leg}
script:
  - say: Supply goes by truck, and zones stop trucks (OCS 12.3d).
    question: {ask: supply, unit: Ours, expect: {supplied: false}}
