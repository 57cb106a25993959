format: 1
game: yalu
title: The prize of Pyongyang
prompt: The Communists took Pyongyang last turn, and still hold it. When do they get the units and ASP that it brings?
side: Communist
phase: reinforcement
phases: 1
turn: 3
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  places: {pyongyang: [0303]}
  labels: {0303: Pyongyang}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0604, cf: 10}
schedule:
  - by: capture
    city: pyongyang
    asp: 4
    units:
      - {id: NK15, side: Communist, nation: NKPA, hex: 0303, cf: 2}
exercise:
  options:
    - {text: "In this Reinforcement Phase, and never again", right: true}
    - {text: They had them as they entered the city, because: The reward waits for the next Reinforcement Phase (6.1.1.2).}
    - {text: "In this Reinforcement Phase, and each one while they hold it", because: Each city pays once in the game (11.2.2).}
  solution: [{do: place, hexes: [0303]}]
  rules: [6.1.1.2, 11.2.2, 11.2]
  hints:
    - New units and ASP have a phase of their own.
