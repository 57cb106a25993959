format: 1
game: yalu
title: Back from the sea
prompt: The US 3rd embarked at Hungnam last turn. The UN holds Seoul and Inchon. Where may it land this turn?
side: UN
phase: reinforcement
phases: 1
turn: 3
control: {UN: [0203, 0402]}
map:
  corners: [0101, 0705]
  terrain: {sea: [0101-0105, 0204, 0205], rough: [0601, 0701, 0702]}
  routes: {road: [[0203, 0303, 0402, 0503, 0603, 0704, 0705]]}
  places: {seoul: [0402], inchon: [0203], port: [0203], to-pusan: [0705]}
  labels: {0402: Seoul, 0203: Inchon, 0705: To Pusan}
units:
  - {id: 29Br, side: UN, nation: UK, size: brigade, hex: 0502, cf: 4}
schedule:
  - by: sea
    turn: 3
    units:
      - {id: US3, side: UN, nation: US, hex: 0203, cf: 10}
exercise:
  options:
    - {text: At Seoul, because: Seoul is no port (6.1.2.3).}
    - {text: On any coast, because: A sea transfer ends in a port (6.1.2.3).}
    - {text: On a road to Pusan, because: That takes one more turn (6.1.2.3).}
    - {text: "At Inchon, or any other open UN port", right: true}
  solution: [{do: place, hexes: [0203]}]
  rules: [6.1.2.3]
  hints:
    - It is on ships.
