format: 1
game: yalu
title: Zones against moves, and against each nation's retreats
map: {corners: [0101, 1608], terrain: {mountain: [0102]}}
units:
  - {id: us, side: UN, hex: 0404, isolated: true}
  - {id: outside, side: Communist, hex: 0401}
  - {id: inside, side: Communist, hex: 0403}
  - {id: mate, side: Communist, hex: 0304}
  - {id: slow, side: Communist, hex: 0101, ma: 4, isolated: true}
  - {id: rok, side: UN, nation: ROK, hex: 1204}
  - {id: rok-mate, side: UN, nation: ROK, hex: 1104}
  - {id: red, side: Communist, hex: 1203}
  - {id: red-mate, side: Communist, hex: 1304}
questions:
  - {ask: move, unit: outside, path: [0402, 0403], expect: {legal: true, cost: 2, cites: [8.3.1.1, 8.2.2]}}
  - {ask: move, unit: outside, path: [0402, 0403, 0503], expect: {legal: false, cites: 8.3.1.1}}
  - {ask: move, unit: inside, path: [0503, 0504], expect: {legal: true, cites: 8.3.1.2}}
  - {ask: move, unit: inside, path: [0504], expect: {legal: true, cites: 8.3.1.3}}
  - {ask: move, unit: inside, path: [0504, 0604], expect: {legal: false, cites: 8.3.1.3}}
  - {ask: move, unit: inside, path: [0404], expect: {legal: false, cites: 9.1.3}}
  - {ask: move, unit: slow, path: [0102], expect: {legal: true, cost: 3, cites: [9.1.3, 5.2.2]}}
  - {ask: unit, unit: us, expect: {allowance: 6, cf: 1, cites: 5.3.3}}
  - {ask: retreat, unit: inside, path: [0304, 0204], expect: {open: false, cites: 8.2.5}}
  - {ask: retreat, unit: red, path: [1304, 1404], expect: {open: true, cites: 8.2.5}}
  - {ask: retreat, unit: rok, path: [1104, 1004], expect: {open: false, cites: 8.2.4}}
  - {ask: retreat, unit: inside, path: [0402, 0503], expect: {open: false, cites: 10.3.5}}
