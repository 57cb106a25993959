format: 1
game: yalu
title: Eight turns on
prompt: It is turn 10. The 5th Marines were lost on turn 2, and the 7th on turn 3. No Marines have been rebuilt yet. Which may come back?
side: UN
phase: reinforcement
phases: 1
turn: 10
ridgway: in-command
control: {UN: [0203, 0402]}
map:
  corners: [0101, 0705]
  terrain: {sea: [0101-0105, 0204, 0205], rough: [0601, 0701, 0702]}
  routes: {road: [[0203, 0303, 0402, 0503, 0603, 0704, 0705]]}
  places: {seoul: [0402], inchon: [0203], port: [0203], to-pusan: [0705]}
  labels: {0402: Seoul, 0203: Inchon, 0705: To Pusan}
units:
  - {id: 29Br, side: UN, nation: UK, size: brigade, hex: 0502, cf: 4}
dead:
  - {id: 5Mar, side: UN, nation: US, type: marine, size: regiment, hex: 0402, cf: 4, lost: 2}
  - {id: 7Mar, side: UN, nation: US, type: marine, size: regiment, hex: 0402, cf: 4, lost: 3}
exercise:
  options:
    - {text: "The 5th now, and the 7th next turn", because: Only one Marine regiment returns in a game (6.2.2.3).}
    - {text: "Neither, as Marines are never replaced", because: "One regiment may return, eight turns or more after its loss (6.2.2.3)."}
    - {text: "The 5th now, and then the 7th never", right: true}
  solution: [rebuild-5mar, {do: place, hexes: [0402]}]
  rules: [6.2.2.3]
  hints:
    - There is a wait, and a limit for the whole game.
