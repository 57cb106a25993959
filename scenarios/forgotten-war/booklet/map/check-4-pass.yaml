format: 1
game: forgotten-war
title: Through the pass
prompt: The tanks are fuelled and have <counter 6Tk/24 ma=6> MP. Get them to the village in B05.05.
side: UN
phase: movement
rolls: false
map:
  corners: [B01.01, B08.05]
  terrain: {low-hills: [B02.02, B01.02, B03.02], hills: [B02.03, B01.03, B03.03, B07.03, B08.02], rough: [B02.04, B01.04, B03.04, B06.04], mountain: [B04.02-B05.04]}
  hexsides:
    impassable: [B06.01/B06.02, B06.02/B07.02]
    minor-river: [B07.02/B07.03, B07.03/B08.02, B08.02/B08.03]
  routes: {road: [[B05.01, B05.02, B05.03, B05.04, B05.05]]}
  places: {village: [B05.05], un-source: [B05.01]}
phases: 1
units:
  - {id: 6Tk/24, side: UN, hex: B02.01, nation: us, type: tank, size: battalion, formation: US 24 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in, fuelled: true}
exercise:
  goal:
    - {ask: unit, unit: 6Tk/24, expect: {hex: B05.05}}
  solution: [{do: move, units: [6Tk/24], hexes: [B03.01, B04.01, B05.01, B05.02, B05.03, B05.04, B05.05]}]
  rules: [OCS 6.2]
  hints:
    - The short way is not the cheap way.
    - Go round to where the road starts, in B05.01.
  wrong:
    - play: [{do: move, units: [6Tk/24], hexes: [B03.02, B03.03, B03.04]}]
      because: Low Hills, Hills and Rough use all <from ma terrain=6> MP. The road costs <chart terrain road track=½> a hex.
