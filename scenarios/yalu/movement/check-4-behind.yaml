format: 1
game: yalu
title: Get behind them
prompt: Put the 112th in **0404**, behind the ROK division. It starts in the zone. The die will be kind, if you earn a roll.
side: Communist
phase: movement
phases: 1
dice: [1, 1, 1]
show: [un-zones]
map:
  corners: [0101, 0605]
  terrain: {rough: [0304, 0402], mountain: [0204, 0305, 0104, 0503, 0504]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
exercise:
  goal:
    - {ask: unit, unit: 112, expect: {hex: 0404}}
  solution: [{do: move, units: [112], hexes: [0203, 0304]}, {do: infiltrate, units: [112], hexes: [0404]}, {roll: 1}]
  rules: [8.3.1.2, 8.3.1.3]
  explain: Stepping out and in again cost <chart terrain clear communist=1> MP, and bought the right to infiltrate.
  hints:
    - A direct step to 0304 would end the move.
    - Go out to 0203, back in at 0304, and then infiltrate.
  wrong:
    - play: [{do: move, units: [112], hexes: [0304]}]
      because: That was a step from zone to zone, so no infiltration may follow (8.3.1.3).
