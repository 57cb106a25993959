format: 1
game: yalu
title: Hungnam in a Blizzard
prompt: A Blizzard is blowing, and Hungnam is north of the Weather Line. What may embark there?
turn: 7
side: UN
phase: movement
phases: 1
weather: blizzard
weather-roll: 6
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], rough: [0101, 0201, 0202]}
  places: {port: [0503], hungnam: [0503]}
  labels: {0503: Hungnam}
units:
  - {id: US3, side: UN, nation: US, hex: 0503, cf: 10}
  - {id: 17/7, side: UN, nation: US, size: regiment, hex: 0503, cf: 3}
  - {id: 79, side: Communist, nation: PVA, hex: 0302, cf: 4, army: 27}
exercise:
  options:
    - {text: "Anything, as only Iwon minds the weather", because: A Blizzard shuts every port north of the line (9.3.5.4).}
    - {text: Nothing, right: true}
    - {text: One regiment, because: That is the limit of a small port. A Blizzard shuts every northern one (9.3.5.4).}
  solution: [{do: embark, units: [17/7]}]
  rules: [9.3.5.4]
  hints:
    - Weather can shut even a large port.
