format: 1
game: yalu
title: Back to its own army
prompt: It is Jan I. Roll for ASP, then bring **one** of the two dead Chinese divisions back onto the map.
side: Communist
phase: reinforcement
phases: 1
dice: [3]
turn: 6
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 113, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
  - {id: 58, side: Communist, nation: PVA, hex: 0603, cf: 4, army: 20}
  - {id: US2, side: UN, nation: US, hex: 0405, cf: 10}
dead:
  - {id: 112, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
  - {id: 118, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 40}
exercise:
  goal:
    - {ask: hex, hex: 0404, expect: {units: 2}}
  solution: [{roll: 3}, rebuild-112, {do: place, hexes: [0404]}]
  rules: [6.2.1.1, 6.2.1, 6.2]
  explain: The 118th cannot return, as none of the 40th Army is on the map.
  hints:
    - Look at the army numbers of the living and the dead.
  wrong:
    - play: [{roll: 3}, rebuild-112, {do: place, hexes: [0603]}]
      because: The 58th is of another army (6.2.1.1).
