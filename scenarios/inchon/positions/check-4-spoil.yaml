format: 1
game: inchon
title: Spoil them both
prompt: Both red battalions will finish their positions next turn. With one move, **wreck both**.
turn: 5
phase: movement
phases: 1
map:
  corners: [0101, 0806]
  terrain: {urban: [0403, 0404], hill: [0502, 0501, 0605, 0705]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
markers: {ip-building: [0502, 0605]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0502, cf: 5, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0605, cf: 5, pr: 3, ma: 8}
exercise:
  goal:
    - {ask: position, hex: 0502, expect: {stage: none}}
    - {ask: position, hex: 0605, expect: {stage: none}}
  rules: [13.3]
  solution: [{do: move, units: [1/5], hexes: [0303, 0403, 0404, 0504]}]
  explain: Passing next to a builder is enough, and in the town no zone stops you.
  hints: [You need not stop beside a builder to spoil its work., Find a hex next to 1/22 that its zone does not cover.]
  wrong:
    - play: [{do: move, units: [1/5], hexes: [0303, 0403, 0503]}]
      because: That spoils one, but its zone has stopped you short of the other.
