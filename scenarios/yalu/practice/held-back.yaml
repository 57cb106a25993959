format: 1
game: yalu
title: A week's delay
prompt: The Turks are due at Inchon, but the Chinese are close. The UN holds them back. What follows?
side: UN
phase: reinforcement
phases: 1
turn: 2
control: {UN: [0203, 0402]}
map:
  corners: [0101, 0705]
  terrain: {sea: [0101-0105, 0204, 0205], rough: [0601, 0701, 0702]}
  routes: {road: [[0203, 0303, 0402, 0503, 0603, 0704, 0705]]}
  places: {seoul: [0402], inchon: [0203], port: [0203], to-pusan: [0705]}
  labels: {0402: Seoul, 0203: Inchon, 0705: To Pusan}
units:
  - {id: 29Br, side: UN, nation: UK, size: brigade, hex: 0502, cf: 4}
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
schedule:
  - turn: 2
    units:
      - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0203, cf: 3}
exercise:
  options:
    - {text: "They come on next turn, at Inchon", because: A delayed unit uses a road to Pusan (6.3).}
    - {text: They wait until the UN wants them, because: "The delay is one turn, and no more (6.3)."}
    - {text: "They come on next turn, at a To Pusan hex", right: true}
  solution: [delay]
  rules: [6.3]
  hints:
    - A delay changes the place as well as the time.
