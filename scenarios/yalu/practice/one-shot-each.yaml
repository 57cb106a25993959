format: 1
game: yalu
title: One shot each
prompt: The 9th bugs out down column 04. The 113th fires at it in 0403, and misses. The 9th runs on to 0404, also next to the 113th. Who may fire there?
turn: 7
side: Communist
phase: bug-out
phases: 1
map:
  corners: [0101, 0706]
  terrain: {sea: [0101-0206, 0601-0706], rough: [0301, 0501]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0402, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0304, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0505, cf: 5, army: 38}
exercise:
  options:
    - {text: "Nobody, as the 9th has been fired at", because: It may be fired at once in each hex (9.4.4).}
    - {text: The 114th only, right: true}
    - {text: The 113th and 114th, because: Each Communist unit fires once in the phase (9.4.4).}
  solution: [{do: bug-out, units: [9/2], hexes: [0403, 0404, 0405, 0406]}, {do: fire, units: [113], hexes: [0403]}, {roll: 12}, {do: fire, units: [113], hexes: [0404]}]
  rules: [9.4.4]
  hints:
    - Count shots by the firer, as well as by the hex.
