format: 1
game: korea95
title: The defender's terrain line gives the column, and the modified die the row
map:
  corners: [4714, 5322]
  terrain: {broken: [5018]}
  places: {south-city: [5018]}
charts:
  odds: |
    terrain,column A,column B,column C,column D,column E,column F,column G,column H
    open,1:1,2:1,3:1,4:1,5:1,6:1,7:1,8:1
    broken,2:1,3:1,4:1,5:1,6:1,7:1,8:1,9:1
  unit-types: |
    attacker,armor,mechanized,infantry,helicopter,unconventional,artillery
    other-unconventional,0,0,0,0,0,0
  combat: |
    roll,column A,column B,column C,column D,column E,column F,column G,column H
    2,AE,AR,EX,DE,DE,DE,DE,DE
    3,AE,AX,D1,DE,DE,DE,DE,DE
    4,AE,D2,D3,DE,DE,DE,DE,DE
units:
  - {id: a, side: North, type: commando, hex: 5017, cf: 3}
questions:
  # 3 against the militia's 1 is the broken line's column B. The city makes a 3 into a 2.
  - {ask: attack, attackers: a, targets: 5018, roll: 3, expect: {drm: -1, result: AR}}
