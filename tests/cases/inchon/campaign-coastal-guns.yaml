game: inchon
title: Coastal guns need a clear line of sight to a ship
options: [17.2]
map: {corners: [0101, 0909], ground: deep-sea, terrain: {rural: [0505, 0909]}, places: {deep-coast: [0505]}}
units:
  - {id: gun, side: NKPA, type: coastal-artillery, hex: 0505, cf: 8, range: 3}
  - {id: field, side: NKPA, type: artillery, hex: 0909, cf: 8, range: 9}
  - {id: alongside, side: UN, type: dd, hex: 0505, cf: 4}
  - {id: near, side: UN, type: dd, hex: 0504, cf: 4}
  - {id: behind, side: UN, type: dd, hex: 0503, cf: 4}
  - {id: screen-1, side: UN, type: dd, hex: 0605, cf: 4}
  - {id: screen-2, side: UN, type: dd, hex: 0606, cf: 4}
  - {id: east, side: UN, type: dd, hex: 0705, cf: 4}
  - {id: screen-3, side: UN, type: dd, hex: 0405, cf: 4}
  - {id: west, side: UN, type: dd, hex: 0305, cf: 4}
  - {id: far, side: UN, type: dd, hex: 0509, cf: 4}
questions:
  - {ask: shell, guns: [gun], ship: alongside, expect: {column: "3:1", drm: -1, cites: 17.2G}}
  - {ask: shell, guns: [gun], ship: near, expect: {column: "2:1", drm: -1, cites: 17.2E}}
  - {ask: shell, guns: [gun], ship: west, expect: {legal: true, column: "2:1", drm: 0}}
  - {ask: shell, guns: [gun], ship: behind, expect: {legal: false, cites: 17.2C}}
  - {ask: shell, guns: [gun], ship: east, expect: {legal: false, cites: 17.2D}}
  - {ask: shell, guns: [gun], ship: far, expect: {legal: false, cites: 17.2F}}
  - {ask: shell, guns: [field], ship: far, expect: {legal: false, cites: 17.2B}}
  - {ask: sight, unit: gun, hex: 0509, expect: {clear: true}}
