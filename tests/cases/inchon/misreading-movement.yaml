format: 1
game: inchon
title: What a step costs
map:
  terrain: {hill: [0301]}
  hexsides: {minor-river: [0301/0401, 0104/0105], un-ferry: [0606/0607, 0806/0807]}
  routes: {road: [[0101, 0201, 0301, 0401]], rail: [[0103, 0203]]}
charts:
  terrain: |
    terrain,non-mech,mech
    rural,1,2
    hill,2,4
    minor-river,1,2
units:
  - {id: foot, side: UN, hex: 0101, ma: 10}
  - {id: climber, side: UN, hex: 0202, ma: 10}
  - {id: slow, side: UN, hex: 0302, ma: 1}
  - {id: wader, side: UN, hex: 0104, ma: 10}
  - {id: tank, side: UN, type: armor, hex: 0103, ma: 12}
  - {id: ferried, side: UN, type: armor, hex: 0806, ma: 12}
  - {id: red, side: NKPA, hex: 0606, ma: 8}
questions:
  - {ask: move, unit: foot, path: [0201, 0301, 0401], expect: {cost: 3}} # 9.6A: 1 a hex, over hill and river
  - {ask: move, unit: climber, path: [0301], expect: {cost: 2}} # 9.6A: on to the road from the side
  - {ask: move, unit: slow, path: [0301], expect: {legal: false}} # 9.1C
  - {ask: move, unit: wader, path: [0105], expect: {cost: 2}} # 9.4A: 1 + 1
  - {ask: move, unit: tank, path: [0203], expect: {cost: 2}} # 9.4C, 9.6B
  - {ask: move, unit: ferried, path: [0807], expect: {legal: false}} # 9.8C
  - {ask: move, unit: red, path: [0607], expect: {legal: false}} # 9.8A
