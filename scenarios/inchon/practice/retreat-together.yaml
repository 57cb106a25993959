format: 1
game: inchon
title: All together
prompt: 1/22 and 2/22 must retreat one hex. Both 0502 and 0503 are open and empty. How do they go?
phase: combat
phases: 1
air-points: 0
map: {corners: [0101, 0705], routes: {road: [[0603, 0703], [0602, 0702]]}}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
exercise:
  rules: [10.12]
  solution: [{do: attack, units: [1/5, 2/5], hexes: [0403]}, {roll: 5}, fall-back, {do: retreat, units: [1/22, 2/22], hexes: [0503]}]
  options:
    - {text: "Together, to one of the two", right: true}
    - text: "One to each, if red prefers"
      because: A stack splits only if it would overstack its last hex (10.12).
    - text: "One retreats, and the other stays"
      because: A retreat pays only if every unit in the battle goes (10.7B).
  hints:
    - When is a retreating stack allowed to split?
