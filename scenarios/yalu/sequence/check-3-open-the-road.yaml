format: 1
game: yalu
title: First things first
prompt: Get the 9th along the coast road to **0703** this turn. The 112th's zone covers the road, but a neutralized unit has no zone. You have 2 air units.
side: UN
phase: bombardment
phases: 3
dice: [1]
show: [communist-zones]
map:
  corners: [0101, 0705]
  terrain: {sea: [0104-0705], mountain: [0301, 0401, 0501, 0201, 0601]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0103, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
exercise:
  goal:
    - {ask: unit, unit: 9/2, expect: {hex: 0703}}
  solution:
    - {do: bombard, hexes: [0402], number: 2}
    - {roll: 1}
    - {do: move, units: [9/2], hexes: [0203, 0303, 0403, 0503, 0603, 0703]}
  rules: [13.1, 14.2]
  explain: Bombardment comes before movement, so it can open a road.
  hints:
    - Use the air before you end this phase.
    - Choose to bombard 0402 with both air units, and then move.
  wrong:
    - play: [done, {do: move, units: [9/2], hexes: [0203, 0303]}]
      because: The Bombardment Phase went by unused, so the zone stopped you.
