format: 1
game: inchon
title: The raid
like: inchon/supply/road
prompt: You are red. Move 1/22 so that 1/5 **cannot trace a line**.
side: NKPA
phase: movement
phases: 1
units:
  - {id: 1/5, side: UN, type: marine, hex: 1403, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0904, cf: 5, pr: 3, ma: 8}
exercise:
  goal: [{ask: supply, unit: 1/5, expect: {supplied: false}}]
  rules: [6.2, 6.4]
  guides: false
  solution: [{do: move, units: [1/22], hexes: [0804, 0704, 0604, 0504, 0404, 0403]}]
  explain: Cut a road far to the rear. Near the front, the ten free hexes simply go round you.
  hints:
    - "The road still works from Inchon up to your cut, and 1/5 may trace ten hexes to that stretch."
    - "Get on or beside the road, as near to Inchon as you can."
  wrong:
    - play: [{do: move, units: [1/22], hexes: [0903]}]
      because: The road is cut, but 1/5 traces round you and joins it farther back.
