format: 1
game: yalu
title: Somewhere to hold out
prompt: The ROK 7th cannot get out of this valley. Move it to where its morale number is **<from morale weather-effects=8>**.
turn: 7
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0706]
  terrain: {mountain: [0303, 0302, 0202, 0203, 0101], rough: [0403, 0503, 0502, 0601]}
  routes: {rail: [[0301, 0302, 0303, 0304, 0305, 0306]]}
units:
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
exercise:
  goal:
    - {ask: morale, unit: ROK7, expect: {number: 8}}
  solution: [{do: move, units: [ROK7], hexes: [0304]}]
  rules: [15.6.1]
  explain: On the railroad it is <from morale=6> + <from weather-effects=2> − 0, even in the mountains.
  hints:
    - Its morale is <from morale=6>, and the UN has <from weather-effects=2> air units. The hex must cost nothing.
  wrong:
    - play: [{do: move, units: [ROK7], hexes: [0504]}]
      because: Clear ground still takes off <from terrain=1>.
