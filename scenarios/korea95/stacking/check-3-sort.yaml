format: 1
game: korea95
title: Make room
prompt: Bring **6 Inf** up to **4314**, and leave that hex within the limit. Keep 4 Inf where it is.
phase: movement
phases: 1
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4314, cf: 2, ma: 16}
  - {id: 6 Inf, side: North, type: infantry, hex: 4514, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4214, cf: 11, ma: 12}
exercise:
  goal: [{ask: unit, unit: 6 Inf, expect: {hex: 4314}}, {ask: unit, unit: 4 Inf, expect: {hex: 4314}}, {ask: stack, hex: 4314, expect: {legal: true}}]
  solution: [{do: move, units: [6 Inf], hexes: [4414, 4314]}, {do: move, units: [1 Tk], hexes: [4313]}]
  rules: [5, 5.1]
  explain: Two divisions fill a hex. The order of the moves did not matter, since only the end of the phase counts.
  hints:
    - How much room do two divisions leave?
  wrong:
    - play: [{do: move, units: [6 Inf], hexes: [4414, 4314]}]
      because: Two divisions fill the hex, so the tanks must leave.
