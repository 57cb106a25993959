format: 1
game: yalu
title: A blizzard on the coast
turn: 7
weather: blizzard
weather-roll: 6
side: UN
phase: movement
phases: 1
control: {UN: [0602]}
map:
  corners: [0101, 0806]
  terrain: {sea: [0701-0804], mountain: [0201, 0301, 0401], rough: [0302, 0402, 0501]}
  routes: {weather-line: [[0105, 0205, 0305, 0405, 0505, 0605, 0705, 0805]]}
  places: {port: [0602], city: [0602], hungnam: [0602], south-of-weather-line: [0106-0806]}
  labels: {0602: Hungnam}
units:
  - {id: US3, side: UN, nation: US, hex: 0602, cf: 10}
  - {id: 17/7, side: UN, nation: US, size: regiment, hex: 0604, cf: 3}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0304, cf: 3, neutralized: true}
script:
  - predict: A blizzard is blowing, and all three units are north of the Weather Line. May the US 3rd sail from Hungnam?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: A Blizzard shuts every port north of the line, to ships going in or out (9.3.5.4).
    play: [{do: embark, units: [US3]}]
    refused: true
  - predict: May the 17th try an evacuation from its beach?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: The beaches north of the line are shut too (9.3.6.2).
    play: [{do: evacuate, units: [17/7]}]
    refused: true
  - say: One ban is the same in both editions. The 23rd cannot regroup north of the line in a Blizzard (5.3.4).
    question: {ask: regroup, unit: 23/2, expect: {legal: false}}
