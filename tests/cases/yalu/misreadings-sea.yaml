format: 1
game: yalu
title: Ports and beaches, on a weather roll of 2
turn: 22
weather: sunny
weather-roll: 2
side: UN
phase: movement
map:
  corners: [0101, 0506]
  terrain: {sea: [0501-0506]}
  places: {port: [0402, 0406], hungnam: [0402], iwon: [0406]}
units:
  - {id: quay, side: UN, hex: 0402, cf: 10}
  - {id: depot, side: UN, type: garrison, size: battalion, hex: 0402, cf: 2, ma: 0}
  - {id: beach, side: UN, hex: 0404, cf: 10}
  - {id: bulky, side: UN, hex: 0406, cf: 10}
  - {id: inland, side: UN, hex: 0203, cf: 10}
  - {id: x, side: Communist, hex: 0101, cf: 4}
questions:
  - {ask: embark, unit: quay, expect: {legal: true}}
  - {ask: embark, unit: beach, expect: {legal: false}}
  - {ask: evacuate, unit: beach, expect: {survives: 5, unharmed: 4}}
  - {ask: evacuate, unit: inland, expect: {legal: false}}
  - {ask: embark, unit: depot, expect: {legal: true}}
  - {ask: embark, unit: bulky, expect: {legal: false}}
  - {ask: weather, expect: {defensive-air: 3, offensive-air: 4}}
script:
  - {say: One division sails., play: [{do: embark, units: [quay]}]}
  - {say: Another takes to the boats., play: [{do: evacuate, units: [beach]}, {roll: 6}]}
