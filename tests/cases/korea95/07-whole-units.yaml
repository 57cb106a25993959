format: 1
game: korea95
title: A loss is paid in whole units, and the table is read on the defender's line
map:
  corners: [0101, 0505]
  terrain: {mountain: [0202], sea: [0101]}
charts:
  odds: |
    terrain,column A,column B,column C,column D,column E,column F,column G,column H
    open,1:3,1:2,1:1,2:1,3:1,4:1,5:1,6:1
    mountain,1:1,2:1,3:1,4:1,5:1,7:1,8:1,10:1
  combat: |
    roll,column A,column B,column C,column D,column E,column F,column G,column H
    3,AE,AR,EX,AX,D1,D2,D2,D3
    4,AR,EX,AX,D1,D2,D2,D3,DE
units:
  - {id: foot, side: North, hex: 0403, cf: 5}
  - {id: tanks, side: North, type: armor, size: brigade, hex: 0403, cf: 2, ma: 16}
  - {id: marines, side: South, type: marine, hex: 0303, cf: 9}
questions:
  - ask: losses
    attackers: [foot, tanks]
    target: 0303
    result: EX
    expect: {attacker: 7, attacker-loses: 7, defender: 7, defender-loses: 9, cites: 7.5}
  - {ask: losses, attackers: [foot, tanks], target: 0303, result: D1, expect: {attacker-loses: 0, defender-loses: 0}}
  - {ask: table, hex: 0303, attack: 2, defence: 1, roll: 3, expect: {result: AX, cites: 7.2}}
  - {ask: table, hex: 0303, attack: 2, defence: 1, roll: 3, drm: 1, expect: {result: D1}}
  - {ask: table, hex: 0202, attack: 2, defence: 1, roll: 3, expect: {result: AR}}
  - {ask: table, hex: 0202, attack: 1, defence: 2, roll: 3, expect: {result: null}}
  - {ask: table, hex: 0101, attack: 2, defence: 1, roll: 3, expect: {result: null}}
