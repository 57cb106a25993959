format: 1
game: yalu
title: Getting past
map:
  corners: [0201, 0605]
units:
  - {id: Enemy, side: Communist, hex: 0403, cf: 4, ma: 6}
  - {id: Foot, side: UN, hex: 0204, cf: 6, ma: 6, size: regiment}
  - {id: Trucks, side: UN, hex: 0202, cf: 6, ma: 6, size: regiment, type: mechanized}
  - {id: Guard, side: UN, hex: 0404, cf: 6, ma: 6, size: regiment}
script:
  - say: A UN unit must stop. Only Communists may try to infiltrate (8.3.1.1).
    question: {ask: move, unit: Foot, path: [0304, 0305], expect: {legal: false}}
  - say: They stop too (8.3.1.1).
    question: {ask: move, unit: Trucks, path: [0303, 0302], expect: {legal: false}}
  - say: One hex, and that is its whole move (8.3.1.3).
    question: {ask: move, unit: Guard, path: [0504], expect: {legal: true}}
  - say: For movement, zones reach into occupied hexes (8.2.2).
    question: {ask: move, unit: Trucks, path: [0203, 0204, 0305, 0404, 0405], expect: {legal: false}}
