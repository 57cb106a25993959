format: 1
game: yalu
title: Too late for the staging area
prompt: It is turn 4, and NK15 is due. A staging area covers 0303 and 0403. Roll for ASP, then place NK15 **next to the ROK 7th**.
side: Communist
phase: reinforcement
phases: 1
dice: [3]
turn: 4
map:
  corners: [0101, 0705]
  places: {staging-1: [0303, 0403]}
  labels: {0403: Staging area}
  terrain: {sea: [0104, 0105], rough: [0601, 0701]}
units:
  - {id: ROK7, side: UN, nation: ROK, hex: 0203, cf: 4}
  - {id: 112, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
schedule:
  - turn: 4
    units:
      - {id: NK15, side: Communist, nation: NKPA, hex: 0101, cf: 2}
exercise:
  goal:
    - {ask: hex, hex: 0103, expect: {units: 1}}
  solution: [{roll: 3}, {do: place, hexes: [0103]}]
  rules: [6.1.1.1, 6.1.1, 6.1]
  explain: A reinforcement may be placed in an enemy zone.
  hints:
    - The staging areas serve for three turns only.
  wrong:
    - play: [{roll: 3}, {do: place, hexes: [0303]}]
      because: From turn 4, new divisions enter on the north or west edge (6.1.1.1).
