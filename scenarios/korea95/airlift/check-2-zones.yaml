format: 1
game: korea95
title: Drop zones
prompt: Click every hex where **1/82** could come down. It is a US airborne brigade, waiting off the map to jump.
side: South
map:
  corners: [0101, 0405]
  ground: broken
  terrain: {open: [0203, 0304, 0402, 0404], rugged: [0105, 0205, 0305]}
  routes: {road: [[0103, 0203, 0303, 0403]]}
  places: {air-base: [0101, 0405], north-city: [0402], north-korea: [0301-0405]}
  hexsides:
    mdl: [0301/0201, 0301/0202, 0302/0202, 0302/0203, 0303/0203, 0303/0204, 0304/0204, 0304/0205, 0305/0205]
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0304, cf: 5, ma: 6}
waiting:
  - {by: held, turn: 2, unit: {id: 1/82, side: South, type: airborne-infantry, size: brigade, hex: 0101, cf: 6, ma: 6, service: us-army, formation: 82}}
questions:
  - {ask: entry, unit: 1/82, do: drop, expect: {hexes: [0101, 0203, 0404, 0405]}}
exercise:
  key: hexes
  rules: [10.2]
  hints:
    - Look for open terrain and air bases, whoever owns them.
    - Then strike out enemy units and North Korean towns.
  wrong:
    - answer: [0101, 0203, 0404]
      because: An empty air base will do, even the enemy's and even in broken terrain (10.2).
    - answer: [0101, 0203, 0402, 0404, 0405]
      because: 0402 is a North Korean city with no friends in it (10.2).
    - answer: [0101, 0103, 0203, 0303, 0403, 0404, 0405]
      because: Only South Korean units may use a road in broken terrain (10.2).
