format: 1
game: inchon
title: Two strikes
prompt: You have **25** air points. **Bombard** so as to shock **both** red battalions. Every die will show a **3**.
phase: combat
phases: 1
dice: [3, 3]
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0802]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {suwon-airfield: [0205]}
  labels: {0205: Suwon}
control: {UN: [0205]}
units:
  - {id: 1/31, side: UN, hex: 0204, cf: 5, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0602, cf: 4, pr: 3, ma: 8}
  - {id: 1/107, side: NKPA, hex: 0704, cf: 2, pr: 2, ma: 8, type: security}
exercise:
  goal:
    - {ask: unit, unit: 1/22, expect: {shocked: true}}
    - {ask: unit, unit: 1/107, expect: {shocked: true}}
  rules: [11.5, 11.4]
  solution: [{do: bombard, hexes: [0602], number: 15}, {roll: 3}, {do: bombard, hexes: [0704], number: 10}, {roll: 3}]
  explain: <from pr=15> points add 1, which beats PR <from pr=3>. The other 10 are just enough for PR <from pr=2>. Nothing is left for red's turn, though.
  hints: ["A bombardment takes at least 10 points, and each full 5 more adds 1 to the die. Compare the two PRs."]
  wrong:
    - play: [{do: bombard, hexes: [0602], number: 12}, {roll: 3}, {do: bombard, hexes: [0704], number: 13}, {roll: 3}]
      because: A plain 3 does not beat PR <from pr=3>. The strike on 1/22 needs <from pr=15> points.
