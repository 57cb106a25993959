format: 1
game: korea95
title: Too late to refuel
prompt: 1 Tk, a <from cf=2>-<from ma=16>, is **unsupplied** as its Movement Phase begins. Its first step takes it back into supply. How many MP has it for the phase?
phase: movement
phases: 1
map: {corners: [4011, 4518], routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}, places: {south-urban: [4014]}}
units:
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4317, cf: 2, ma: 16}
questions:
  - {ask: allowance, unit: 1 Tk, expect: {mp: 8}}
exercise:
  rules: [6]
  solution: [{do: move, units: [1 Tk], hexes: [4316]}]
  options:
    - {text: "<from ma=8>", right: true}
    - text: "<from ma=16>"
      because: Supply for movement is judged once, as the phase starts (§6).
    - text: "<from ma=6>"
      because: Its allowance is halved, and not set to that of infantry (6.3).
  explain: If it now attacks, it will count as supplied, since combat traces afresh.
  hints:
    - When is supply judged for movement?
