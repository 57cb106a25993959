format: 1
game: forgotten-war
title: Cut off after Inchon
date: 1950-09-22
side: Communist
phase: movement
segment: breakout
rolls: false
map:
  corners: [B01.01, B07.08]
  ground: rough
  terrain: {open: [B01.01-B02.08]}
  places: {communist-source: [B06.08]}
units:
  - {id: NK 3, side: Communist, hex: B05.02, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 19, side: Communist, hex: B06.08, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 9/2, side: UN, hex: B04.04, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 5/1Mar, side: UN, hex: B06.04, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
script:
  - say: "The 3rd Division cannot trace supply, so it may try to **break out**: its men slip away through the hills, and may return as a reinforcement."
    question: {ask: breakout, unit: NK 3, expect: {legal: true}}
