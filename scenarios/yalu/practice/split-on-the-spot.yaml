format: 1
game: yalu
title: Too slow to split?
prompt: A Blizzard leaves the ROK 6th <from ma weather-effects=3> MP, and breaking down costs it 4. May it break down?
turn: 7
side: UN
phase: movement
phases: 1
weather: blizzard
weather-roll: 6
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: ROK6, side: UN, nation: ROK, hex: 0403, cf: 4}
exercise:
  options:
    - {text: "No, it lacks the MP", because: A unit that stays put may break down without them (9.3.3.4).}
    - {text: "Yes, and each regiment may then move one hex", because: It is excused the cost only if it does not move (9.3.3.4).}
    - {text: "Yes, but its regiments cannot move", right: true}
  solution: [{do: break-down, units: [ROK6]}]
  rules: [9.3.3.4]
  hints:
    - What if nothing leaves the hex?
