format: 1
game: yalu
title: The long way round
prompt: On Jan II the US 3rd leaves the map by the western road to Pusan. When and where does it come back?
turn: 7
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  routes: {road: [[0201, 0202, 0203, 0204, 0205], [0601, 0602, 0603, 0604, 0605]]}
  places: {to-pusan: [0205, 0605]}
  labels: {0205: To Pusan, 0605: To Pusan}
  terrain: {mountain: [0401-0405], rough: [0301, 0502]}
units:
  - {id: US3, side: UN, nation: US, hex: 0205, cf: 10}
exercise:
  options:
    - {text: "On Jan IV, by either road", because: It comes back by the other one (9.3.8).}
    - {text: "On Jan IV, by the eastern road", right: true}
    - {text: "On Jan III, by the eastern road", because: It enters in the second UN Movement Phase after it left (9.3.8).}
  solution: [{do: exit, units: [US3]}]
  rules: [9.3.8]
  hints:
    - The two roads meet off the map.
