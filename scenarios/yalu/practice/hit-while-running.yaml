format: 1
game: yalu
title: Caught on the road
prompt: The 9th bugs out into 0403, where the 113th's fire scores an NR. What happens to the 9th?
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
  - {id: 113, side: Communist, nation: PVA, hex: 0304, cf: 5, army: 38}
exercise:
  options:
    - {text: "It finishes its run, and is then destroyed", because: "The hit ends its run, and it is neutralized only once (9.4.7)."}
    - {text: "It is neutralized, and stops in 0403", right: true}
    - {text: "It is neutralized, and retreats two hexes", because: There is no retreat in a bug-out (9.4.7).}
  solution: [{do: bug-out, units: [9/2], hexes: [0403, 0404, 0405, 0406]}, {do: fire, units: [113], hexes: [0403]}, {roll: 6}]
  rules: [9.4.7]
  hints:
    - This NR differs from one in the Combat Phase.
