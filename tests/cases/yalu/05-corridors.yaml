format: 1
game: yalu
title: Four corridors to the south edge, each with something in it
map:
  corners: [0101, 1206]
  ground: sea
  terrain: {clear: [0201-0206, 0104, 0501-0506, 0404, 0801-0806, 1001-1006]}
  hexsides: {estuary: [0803/0804]}
  places: {city: [1004], port: [0801], iwon: [0801]}
control: {Communist: [1004]}
units:
  - {id: zoned, side: UN, hex: 0201}
  - {id: x, side: Communist, hex: 0104}
  - {id: held, side: UN, hex: 0501}
  - {id: y, side: Communist, hex: 0404}
  - {id: friend, side: UN, hex: 0504}
  - {id: other, side: UN, hex: 0505}
  - {id: band, side: Communist, type: guerrilla, hex: 0502}
  - {id: iced, side: UN, hex: 0802}
  - {id: citied, side: UN, hex: 1001}
  - {id: ship, side: UN, type: dd, hex: 1201}
questions:
  - {ask: supply, unit: zoned, expect: {supplied: false, cites: [5.1.2, 8.3.2]}}
  - {ask: supply, unit: held, expect: {supplied: true, cites: [5.1.2, 8.2.3]}}
  - {ask: supply, unit: iced, expect: {supplied: false}}
  - {ask: supply, unit: citied, expect: {supplied: false, cites: 5.1.2}}
  - {ask: supply, unit: ship, expect: {supplied: true, cites: 5.3.1}}
