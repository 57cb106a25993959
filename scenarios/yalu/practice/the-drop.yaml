format: 1
game: yalu
title: Over the hills
prompt: Get the 187th Airborne to **0702** this turn.
turn: 7
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0401, 0403, 0405, 0501, 0503], rough: [0601]}
  places: {city: [0204]}
  labels: {0204: City}
units:
  - {id: 187, side: UN, nation: US, type: airborne, size: regiment, hex: 0204, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
exercise:
  goal:
    - {ask: unit, unit: 187, expect: {hex: 0702}}
  solution: [{do: airdrop, units: [187], hexes: [0702]}]
  rules: [9.3.7.1, 9.3.7]
  explain: One die then decides. Over the weather roll is safe, equal to it neutralizes the regiment, and under it destroys it.
  hints:
    - It can jump only from where it began the phase, and only if that is a city.
  wrong:
    - play: [{do: move, units: [187], hexes: [0203]}]
      because: It has left the city, and can no longer jump (9.3.7.1).
