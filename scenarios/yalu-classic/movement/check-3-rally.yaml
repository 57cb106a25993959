format: 1
game: yalu-classic
title: Rally and return
prompt: Bring the 112th into **0404**, fit to attack the ROK 7th this turn.
turn: 8
side: Communist
phase: movement
phases: 1
map:
  corners: [0101, 0706]
  terrain: {rough: [0402, 0403, 0503], mountain: [0502, 0601]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38, neutralized: true}
  - {id: ROK7, side: UN, nation: ROK, hex: 0405, cf: 4}
exercise:
  goal:
    - {ask: unit, unit: 112, expect: {hex: 0404, neutralized: false}}
  solution: [{do: regroup, units: [112]}, {do: move, units: [112], hexes: [0303, 0304, 0404]}]
  rules: [23, 16]
  explain: 3 MP to regroup, and <from terrain=3> for the clear ground.
  hints:
    - Regrouping is paid for before the unit moves.
  wrong:
    - play: [{do: move, units: [112], hexes: [0303, 0304, 0404]}]
      because: It is there, but still neutralized, and too late to regroup (§23A).
