format: 1
game: inchon
title: A fire plan
prompt: Shock 1/226, which is dug in, but **keep 2/11 unfired** for red's turn. Choose **Bombard** to pick your guns. The die will show a **3**.
phase: combat
phases: 1
air-points: 0
dice: [3]
map:
  corners: [0101, 0805]
  terrain: {deep-sea: [0101, 0102, 0103, 0104, 0105, 0201, 0202, 0203, 0204, 0205, 0304, 0305], hill: [0701, 0801]}
markers: {ip: [0404]}
units:
  - {id: Jamaica, side: UN, type: cl, hex: 0102, cf: 8, range: 15}
  - {id: Mansfield, side: UN, type: dd, hex: 0304, cf: 4, range: 6}
  - {id: 1/11, side: UN, type: artillery, hex: 0401, cf: 3, pr: 4, ma: 10, range: 6}
  - {id: 2/11, side: UN, type: artillery, hex: 0602, cf: 3, pr: 4, ma: 10, range: 6}
  - {id: 3/11, side: UN, type: artillery, hex: 0704, cf: 3, pr: 4, ma: 10, range: 6, oos: 1}
  - {id: 1/226, side: NKPA, hex: 0404, cf: 4, pr: 3, ma: 8}
exercise:
  goal:
    - {ask: unit, unit: 1/226, expect: {shocked: true}}
    - {ask: unit, unit: 2/11, expect: {fired: false}}
  rules: [11.5, 11.4, 11.9]
  solution: [{do: bombard, units: [Jamaica, Mansfield, 1/11], hexes: [0404]}, {roll: 3}]
  explain: <from cf=15> factors add 1, and Mansfield's closeness another. That makes 5, which beats PR <from pr=3> + 1.
  hints: ["Dug in, the target has PR <from pr=4>, so a 3 needs <from pr=2> added."]
  wrong:
    - play: [{do: bombard, units: [Jamaica, Mansfield], hexes: [0404]}, {roll: 3}]
      because: 3 + 1 only equals the dug-in PR of <from pr=4>. You need 15 factors as well as the close ship.
    - play: [{do: bombard, units: [Jamaica, Mansfield, 3/11], hexes: [0404]}]
      because: 3/11 is out of supply, and has nothing to fire.
