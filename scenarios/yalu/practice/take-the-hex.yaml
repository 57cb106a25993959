format: 1
game: yalu
title: Take the hex
prompt: Your roll will be a 2. Destroy the Turks, and put a division in **0403**. Only the 112th and 113th were designated.
turn: 7
side: Communist
phase: assault
phases: 1
dice: [2]
attacks: [{hexes: [0403], units: [112, 113], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0403, cf: 3}
exercise:
  goal:
    - {ask: hex, hex: 0403, expect: {control: Communist}}
  solution: [{do: fire, units: [112, 113], hexes: [0403]}, {roll: 2}, {do: advance, units: [112], hexes: [0403]}]
  rules: [10.8.1, 10.8.2, 10.8]
  hints:
    - The chance comes right after the roll, and only for those who attacked.
  wrong:
    - play: [{do: fire, units: [112, 113], hexes: [0403]}, {roll: 2}, {do: advance, units: [114], hexes: [0403]}]
      because: The 114th did not attack the hex (10.8.1).
    - play: [{do: fire, units: [112, 113], hexes: [0403]}, {roll: 2}, done]
      because: An advance is made at once, or not at all (10.8.2).
