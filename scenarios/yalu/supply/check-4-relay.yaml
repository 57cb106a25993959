format: 1
game: yalu
title: Forge the link
prompt: Leave the 112th where it is. Move the 113th so that **both** can trace supply.
side: Communist
phase: movement
phases: 1
map:
  corners: [0101, 0810]
  terrain: {sea: [0101-0110, 0207-0210], mountain: [0402, 0403, 0502, 0503, 0602], rough: [0302, 0303, 0404, 0405, 0505, 0604, 0703]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0410, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0609, cf: 5, army: 38}
exercise:
  goal:
    - {ask: cut-off, side: Communist, expect: {hexes: []}}
    - {ask: unit, unit: 112, expect: {hex: 0410}}
  solution: [{do: move, units: [113], hexes: [0608, 0607]}]
  rules: [5.1.1]
  hints:
    - The link must be within six hexes of the north edge, and within six of the 112th.
  wrong:
    - play: [{do: move, units: [113], hexes: [0608]}]
      because: Row 08 is seven hexes from the edge, so the chain has no anchor.
