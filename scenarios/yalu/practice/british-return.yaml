format: 1
game: yalu
title: One brigade, once
prompt: It is turn 12. The British 27th and 29th Brigades were both lost on turn 3, and neither has been rebuilt. What may the UN do?
side: UN
phase: reinforcement
phases: 1
turn: 12
ridgway: in-command
control: {UN: [0203, 0402]}
map:
  corners: [0101, 0705]
  terrain: {sea: [0101-0105, 0204, 0205], rough: [0601, 0701, 0702]}
  routes: {road: [[0203, 0303, 0402, 0503, 0603, 0704, 0705]]}
  places: {seoul: [0402], inchon: [0203], port: [0203], to-pusan: [0705]}
  labels: {0402: Seoul, 0203: Inchon, 0705: To Pusan}
units:
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0502, cf: 3}
dead:
  - {id: 27BC, side: UN, nation: UK, size: brigade, hex: 0402, cf: 4, lost: 3}
  - {id: 29Br, side: UN, nation: UK, size: brigade, hex: 0402, cf: 4, lost: 3}
exercise:
  options:
    - {text: "Rebuild both, one a turn", because: Only one of the two ever returns (6.2.2.4).}
    - {text: "Nothing yet, as the wait is twelve turns", because: The wait is eight turns (6.2.2.4).}
    - {text: "Rebuild either one, in Seoul or a UN port", right: true}
  solution: [rebuild-29br, {do: place, hexes: [0402]}]
  rules: [6.2.2.4]
  hints:
    - The British have a rule like that for the Marines.
