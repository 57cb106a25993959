format: 1
game: yalu
title: A small quay
prompt: It is Sunny, and two US regiments are in Iwon. How many may embark this turn?
side: UN
phase: movement
phases: 1
turn: 22
weather: sunny
weather-roll: 1
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], rough: [0101, 0201, 0202]}
  places: {port: [0503], iwon: [0503]}
  labels: {0503: Iwon}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0503, cf: 3}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0503, cf: 3}
  - {id: 79, side: Communist, nation: PVA, hex: 0302, cf: 4, army: 27}
exercise:
  options:
    - {text: One, right: true}
    - {text: Both, because: Iwon handles one regiment a turn (9.3.5.3).}
    - {text: "Neither, as Iwon only lands supplies", because: "It ships troops too, in fair weather (9.3.5.3)."}
  solution: [{do: embark, units: [9/2]}, {do: embark, units: [23/2]}]
  rules: [9.3.5.3]
  hints:
    - Iwon and Chinampo are not like the other ports.
