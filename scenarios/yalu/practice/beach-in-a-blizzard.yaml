format: 1
game: yalu
title: No boats today
prompt: A Blizzard is blowing, on a weather roll of 6. The ROK 3rd is on the coast, north of the Weather Line. What are its chances of evacuation?
turn: 7
side: UN
phase: movement
phases: 1
weather: blizzard
weather-roll: 6
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], rough: [0101, 0201, 0202]}
units:
  - {id: ROK3, side: UN, nation: ROK, hex: 0503, cf: 4}
  - {id: 79, side: Communist, nation: PVA, hex: 0403, cf: 4, army: 27}
exercise:
  options:
    - {text: It may not even try, right: true}
    - {text: "It gets away on a 6, neutralized", because: That would be so south of the line (9.3.6.2).}
    - {text: It gets away on 1 to 5, because: No boats come here in a Blizzard (9.3.6.2).}
  solution: [{do: evacuate, units: [ROK3]}]
  rules: [9.3.6.2, 9.3.6]
  hints:
    - Before the die, ask whether it may try.
