format: 1
game: inchon
title: The first tide
prompt: It is the First Landing, and the island of Wolmi-do is empty. Make the **one landing** that this phase allows.
turn: 1
phase: first-landing
phases: 1
air-points: 0
map: {from: inchon, corners: [1307, 2012]}
schedule: [{name: The 5th Marines, by: landing, units: [{id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1311, cf: 7, pr: 5, ma: 10}]}]
units:
  - {id: 1/226, side: NKPA, hex: 1811, cf: 4, pr: 3, ma: 8, type: marine}
exercise:
  rules: [14.2, 14.1]
  goal: [{ask: hex, hex: 1510, expect: {control: UN}}]
  solution: [{do: land, units: [3/5], hexes: [1510]}]
  explain: The morning tide takes one battalion to Green Beach. The rest wait for the evening.
  hints:
    - Green Beach is the island.
  wrong:
    - play: [{do: land, units: [3/5], hexes: [1610]}]
      because: Inchon itself is for the second landing (14.5A).
