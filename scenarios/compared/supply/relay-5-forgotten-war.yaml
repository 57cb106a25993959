format: 1
game: forgotten-war
title: A friend on the way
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
  - {id: Near, side: UN, hex: B06.03, strength: 6, ar: 3, ma: 5, mobility: leg}
script:
  - say: The distance is counted in what a truck would pay.
    question: {ask: supply, unit: Near, expect: {supplied: true}}
  - say: Only a headquarters passes supply on (OCS 12.3b).
    question: {ask: supply, unit: Far, expect: {supplied: false}}
