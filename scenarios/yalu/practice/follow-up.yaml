format: 1
game: yalu
title: Into the gap
prompt: The 9th has bugged out of 0402, and no other unit runs. What may the 112th, next to that hex, do?
turn: 7
side: Communist
phase: bug-out
phases: 1
map:
  corners: [0101, 0706]
  terrain: {sea: [0101-0206, 0601-0706], rough: [0301, 0501]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0402, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
exercise:
  options:
    - {text: Advance into 0402, right: true}
    - {text: Nothing until its next Movement Phase, because: It may step into the hex where a bug-out began (9.4.9).}
    - {text: Follow the 9th along its path, because: It may take only the hex where the run began (9.4.9).}
  solution: [{do: bug-out, units: [9/2], hexes: [0403, 0404, 0405, 0406]}, {do: advance, units: [112], hexes: [0402]}]
  rules: [9.4.9]
  hints:
    - The Communist Movement Phase is over, but the hex is empty.
