format: 1
game: korea95
title: The corps must hurry
prompt: Get **820 Corps** to **4218**, seven road hexes away, with its tanks still in the box.
phase: movement
phases: 1
map:
  corners: [4011, 4418]
  routes: {road: [[4411, 4311, 4211, 4212, 4213, 4214, 4215, 4216, 4217, 4218]]}
  terrain: {rugged: [4114-4315]}
units:
  - {id: 820 Corps, side: North, type: armored-corps, hex: 4211, cf: 8, ma: 16}
  - {id: 4 Inf, side: North, type: infantry, hex: 4211, cf: 5, ma: 6, corps: 820 Corps}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4211, cf: 2, ma: 16, corps: 820 Corps}
exercise:
  goal: [{ask: unit, unit: 820 Corps, expect: {hex: 4218}}, {ask: unit, unit: 1 Tk, expect: {hex: 4218, in-corps: true}}]
  solution: [{do: leave, units: [4 Inf]}, {do: move, units: [820 Corps], hexes: [4212, 4213, 4214, 4215, 4216, 4217, 4218]}]
  rules: [4.2]
  explain: Without the infantry, the slowest unit in the box has <from ma=16> MP.
  hints:
    - Which unit is holding the corps to <from ma=6> MP?
    - Use **Leave corps** on the division before you move.
  wrong:
    - play: [{do: move, units: [820 Corps], hexes: [4212, 4213, 4214, 4215, 4216, 4217, 4218]}]
      because: With the division in its box, the corps has only <from ma=6> MP.
