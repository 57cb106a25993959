format: 1
game: yalu
title: With two offensive air units, both flown, the UN subtracts the ground unless it is on a road
turn: 7
side: UN
phase: morale
weather: subfreezing-overcast
air: 0
charts:
  morale: |
    unit,division,regiment,battalion
    us,8,7,6
    pva,8,8,8
  terrain: |
    terrain,communist,un-division,un-other,defensive-fire,assault,bombardment
    rough,2,3,2,0,1,1
map: {corners: [0101, 0404], terrain: {rough: [0101, 0302]}, routes: {road: [[0301, 0302, 0303]]}}
units:
  - {id: a, side: UN, nation: US, hex: 0101, cf: 4}
  - {id: b, side: UN, nation: US, hex: 0302, cf: 4}
questions:
  - {ask: morale, unit: a, expect: {number: 7}}
  - {ask: morale, unit: b, expect: {number: 10}}
