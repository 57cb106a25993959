format: 1
game: inchon
title: Tanks over the Han
prompt: Get the tanks to **0703** in this Movement Phase.
phase: movement
phases: 1
map:
  corners: [0101, 0805]
  terrain: {hill: [0301, 0401, 0601, 0305], urban: [0703]}
  hexsides:
    han: [0401/0501, 0402/0501, 0402/0502, 0403/0502, 0403/0503, 0404/0503, 0404/0504, 0405/0504, 0405/0505]
  routes:
    road:
      - [0103, 0203, 0303, 0403]
      - [0503, 0603, 0703, 0803]
units:
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0103, cf: 3, pr: 5, ma: 12}
  - {id: 1Eng, side: UN, type: engineer, formation: 1-marine, hex: 0204, cf: 3, pr: 5, ma: 10}
exercise:
  goal: [{ask: unit, unit: A/1Tk, expect: {hex: 0703}}]
  rules: [9.1, 9.8]
  guides: false
  solution:
    - {do: ferry, hexes: [0403, 0503]}
    - {do: move, units: [1Eng], hexes: [0303, 0403]}
    - {do: move, units: [A/1Tk], hexes: [0203, 0303, 0403, 0503, 0603, 0703]}
  explain: Ferry, engineers, then tanks. Had the tanks set off first, their move would have ended when the engineers began theirs.
  hints:
    - "Place a ferry where the two roads face each other."
    - "The engineers must be on a bank before the tanks start to move."
  wrong:
    - play: [{do: ferry, hexes: [0403, 0503]}, {do: move, units: [A/1Tk], hexes: [0203, 0303, 0403, 0503, 0603, 0703]}]
      because: Tanks use a ferry only with an engineer on one of its banks (9.8C).
