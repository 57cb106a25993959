format: 1
game: forgotten-war
title: Supply cannot land on a beach, and troops can
phase: movement
rolls: false
map:
  corners: [C01.01, C06.05]
  terrain: {sea: [C01.01-C06.01]}
units:
  - {id: stores, side: UN, hex: C02.02, type: landing-craft}
  - {id: sp, side: UN, hex: C02.02, type: supply, sp: 1, aboard: stores}
  - {id: lc, side: UN, hex: C04.02, type: landing-craft}
  - {id: a, side: UN, hex: C04.02, aboard: lc}
script:
  - {say: No port., play: [{do: land, units: [stores]}], refused: true}
  - {say: Troops., play: [{do: land, units: [lc]}, roll-landings, {roll: 4}]}
