format: 1
game: yalu
title: To the ships
prompt: Take the US 3rd off the map **by sea transfer**. It has <counter US3 ma=6> MP. Clear costs it <chart terrain clear un-division=1>, and mountain <chart terrain mountain un-division=4>.
turn: 7
side: UN
phase: movement
phases: 1
control: {UN: [0503]}
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], mountain: [0403, 0304]}
  places: {port: [0503], hungnam: [0503]}
  labels: {0503: Hungnam}
units:
  - {id: US3, side: UN, nation: US, hex: 0303, cf: 10}
exercise:
  goal:
    - {ask: unit, unit: US3, expect: {on-map: false}}
  solution: [{do: move, units: [US3], hexes: [0402, 0503]}, {do: embark, units: [US3]}]
  rules: [9.3.5.1, 9.3.5]
  hints:
    - It must reach the port with something in hand.
  wrong:
    - play: [{do: move, units: [US3], hexes: [0403, 0503]}, {do: embark, units: [US3]}]
      because: The mountain left it <from ma terrain=1> MP, and embarking takes 2 (9.3.5.1).
