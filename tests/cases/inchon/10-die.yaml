format: 1
game: inchon
title: The best ratings modify the die, and a roll off the table reads its last row
map:
  corners: [0101, 0808]
charts:
  combat: |
    roll,1:4,1:3,1:2,1:1,2:1,3:1,4:1,5:1,6:1,7:1
    1,0/E,0/E,0/E,0/E,0/E,0/E,0/E,0/E,0/E,0/E
    2,0/2,0/2,0/2,0/2,0/2,0/2,0/2,0/2,0/2,0/2
    3,1/1,1/1,1/1,1/1,1/1,1/1,1/1,1/1,1/1,1/1
    4,*2/0,*2/0,*2/0,*2/0,*2/0,*2/0,*2/0,*2/0,*2/0,*2/0
    5,*2/0,*2/0,*2/0,*2/0,*2/0,*2/0,*2/0,*2/0,*2/0,*2/0
    6,E/0,E/0,E/0,E/0,E/0,E/0,E/0,E/0,E/0,E/0
units:
  - {id: good, side: UN, type: marine, hex: 0403, cf: 2, pr: 5, ma: 10}
  - {id: poor, side: UN, type: infantry, hex: 0403, cf: 2, pr: 1, ma: 10}
  - {id: shaken, side: UN, type: marine, hex: 0403, cf: 8, pr: 5, ma: 10, shocked: true}
  - {id: x, side: NKPA, type: infantry, hex: 0404, cf: 2, pr: 3, ma: 8}
  - {id: y, side: NKPA, type: infantry, hex: 0404, cf: 2, pr: 2, ma: 8}
questions:
  - ask: attack
    attackers: [good, poor]
    targets: [0404]
    roll: 3
    expect: {drm: -2, result: 0/E, cites: [10.23A, 10.5G]}
  - ask: attack
    attackers: [good, poor]
    targets: [0404]
    expect: {chances: {0/E: 1/2, 0/2: 1/6, 1/1: 1/6, "*2/0": 1/6}}
  - ask: attack
    attackers: [poor]
    targets: [0404]
    roll: 6
    expect: {drm: 2, result: E/0, chances: {1/1: 1/6, "*2/0": 1/3, E/0: 1/2}}
  - {ask: attack, attackers: [shaken], targets: [0404], expect: {attack: 4, drm: -1, cites: 11.7A}}
