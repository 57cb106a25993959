format: 1
game: yalu
title: The Communists add the ground, and subtract the defensive air
turn: 7
phase: morale
weather: sunny
charts:
  morale: |
    unit,division,regiment,battalion
    us,8,7,6
    pva,8,8,8
  terrain: |
    terrain,communist,un-division,un-other,defensive-fire,assault,bombardment
    rough,2,3,2,0,1,1
  weather-effects: |
    weather,defensive-air,offensive-air,river-times,communist-mp-lost,communist-rail-lost,communist-drm,un-mp-lost,un-rail-lost,un-drm
    sunny,3,4,1,0,0,0,0,0,0
map: {corners: [0101, 0404], terrain: {rough: [0101]}}
units:
  - {id: a, side: Communist, nation: PVA, hex: 0101, cf: 4}
questions:
  - {ask: morale, unit: a, expect: {number: 7}}
