format: 1
game: yalu
title: To the road
prompt: Move the guerrilla onto the road, and keep it alive.
turn: 7
side: Communist
phase: movement
phases: 1
weather: blizzard
map:
  corners: [0101, 0705]
  terrain: {mountain: [0303, 0402, 0403, 0302], rough: [0202, 0304, 0401]}
  routes: {road: [[0701, 0601, 0602, 0603, 0504, 0505]]}
units:
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0303}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
exercise:
  goal:
    - {ask: unit, unit: G1, expect: {hex: 0504}}
  solution: [{do: move, units: [G1], hexes: [0403, 0504]}]
  guides: false
  rules: [16.2, 16.1]
  explain: Neither mountains, a blizzard nor a US division slows it.
  hints:
    - It has two hexes, and only one road hex is that near.
    - Enemies are no obstacle.
  wrong:
    - play: [{do: move, units: [G1], hexes: [0402]}]
      because: Communist troops absorb a guerrilla that enters their hex (16.1).
