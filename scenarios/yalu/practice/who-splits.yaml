format: 1
game: yalu
title: Who can split?
prompt: Which of these three can break down into smaller units?
turn: 7
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: ROK6, side: UN, nation: ROK, hex: 0302, cf: 4}
  - {id: 29Br, side: UN, nation: UK, size: brigade, hex: 0403, cf: 4}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0504, cf: 3}
exercise:
  options:
    - {text: The ROK division alone, right: true}
    - {text: The ROK division and the British brigade, because: Only US and ROK units have parts (9.3.3.1).}
    - {text: "None, as only US units can", because: ROK divisions break down too (9.3.3.1).}
  solution: [{do: break-down, units: [29Br]}]
  rules: [9.3.3.1]
  hints:
    - Only two armies are on the Breakdown Chart.
