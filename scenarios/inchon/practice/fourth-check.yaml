format: 1
game: inchon
title: The fourth day
prompt: 1/32, with a PR of <from pr=4>, is marked **OOS 3** and still has no line. In its Supply Phase it rolls a **4**. What happens?
turn: 7
phase: supply
phases: 1
map: {corners: [0101, 0705], terrain: {hill: [0403]}}
units:
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0403, cf: 6, pr: 4, ma: 10, oos: 3}
  - {id: 1/22, side: NKPA, hex: 0303, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0502, cf: 4, pr: 3, ma: 8}
exercise:
  rules: [6.6]
  solution: [{roll: 4}]
  options:
    - {text: "It survives, and its marker turns to OOS +3", right: true}
    - text: It is eliminated
      because: Only a roll above its PR eliminates it (6.6B).
    - text: "It survives, and loses its marker"
      because: Only a supply line removes a marker (6.6B).
    - text: It loses a step
      because: The survival roll is all or nothing (6.6B).
  hints:
    - Compare the roll with its proficiency. What does a tie do?
