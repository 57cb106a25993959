format: 1
game: yalu
title: Wait for it
prompt: The 9th bugs out into 0403, and the 113th holds its fire. What has the 113th given up?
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
    - {text: "Nothing, as it may fire at 0403 once the run is over", because: "Fire is declared as the hex is entered, or never (9.4.5)."}
    - {text: Only the shot at the 9th in 0403, right: true}
    - {text: All fire in this phase, because: It may save its shot for a later hex or unit (9.4.5).}
  solution: [{do: bug-out, units: [9/2], hexes: [0403, 0404, 0405, 0406]}, done]
  rules: [9.4.5]
  hints:
    - The choice is made hex by hex.
