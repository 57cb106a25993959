format: 1
game: yalu
title: The last two points
prompt: The Communists have 2 ASP. You have one air unit, and every die will be a 1. Leave them with **none**.
turn: 7
side: UN
phase: bombardment
phases: 1
dice: [1, 1, 1]
asp: 2
air: 1
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], rough: [0101, 0201, 0202]}
units:
  - {id: DD1, side: UN, nation: US, type: dd, hex: 0705, cf: 1}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0303, cf: 2}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0303, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
exercise:
  goal:
    - {ask: tracks, expect: {asp: 0}}
  solution: [{do: raid, units: [DD1], number: 1}, {roll: 1}, {roll: 1}]
  rules: [13.6.1, 11.3, 13.6]
  hints:
    - A raid has no target hex, so range does not matter. Who may take part?
  wrong:
    - play: [{do: raid, number: 1}, {roll: 1}, done]
      because: One die takes one point. A ship may join from anywhere (13.6.1).
