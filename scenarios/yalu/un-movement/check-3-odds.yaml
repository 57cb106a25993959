format: 1
game: yalu
title: Is it worth it?
prompt: This turn's weather roll was 5. Which die rolls get the ROK 3rd off the beach alive?
weather: subfreezing-snow
weather-roll: 5
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0604]
  terrain: {sea: [0601-0604, 0501], mountain: [0201, 0301]}
units:
  - {id: ROK3, side: UN, nation: ROK, hex: 0502, cf: 4}
  - {id: 79, side: Communist, nation: PVA, hex: 0402, cf: 4, army: 27}
exercise:
  options:
    - {text: 1 to 5, because: "Here high is good: you must match or beat the weather die."}
    - {text: Only a 6, because: "An equal roll gets it away too, though neutralized."}
    - {text: 5 or 6, right: true}
  solution: [{do: evacuate, units: [ROK3]}, {roll: 5}]
  rules: [9.3.6.1]
  hints:
    - "There are three outcomes: higher, equal and lower."
