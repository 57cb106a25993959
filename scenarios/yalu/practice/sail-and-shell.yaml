format: 1
game: yalu
title: Sail, then shell
prompt: The destroyers have a range of <from cf=1>, and you have no aircraft. Your roll will be a 1. **Neutralize** the 79th.
turn: 7
side: UN
phase: bombardment
phases: 1
dice: [1]
air: 0
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], rough: [0101, 0201, 0202]}
units:
  - {id: DD1, side: UN, nation: US, type: dd, hex: 0701, cf: 1}
  - {id: 79, side: Communist, nation: PVA, hex: 0505, cf: 4, army: 27}
exercise:
  goal:
    - {ask: unit, unit: 79, expect: {neutralized: true}}
  solution: [{do: sail, units: [DD1], hexes: [0605]}, {do: bombard, units: [DD1], hexes: [0505]}, {roll: 1}]
  rules: [12.2.3, 13.3]
  hints:
    - Ships move in this phase, as far as they like.
  wrong:
    - play: [{do: sail, units: [DD1], hexes: [0504]}]
      because: A ship must stay in a full sea hex (12.2.3).
