format: 1
game: korea95
title: Both segments of a supply line, the sources, and special supply
map:
  corners: [4010, 5530]
  terrain: {rugged: [4912, 4911], sea: [4030]}
  routes: {road: [[4810, 4811, 4812, 4813, 4814, 4815, 4816, 4817, 4818, 4819, 4820], [5520, 5420, 5320]]}
  places: {south-urban: [4810], landing-area: [4029], port: [5528]}
units:
  - {id: two, side: South, hex: 5014}
  - {id: three, side: South, hex: 5114}
  - {id: tank, side: South, type: armor, hex: 5012, ma: 16}
  - {id: foot, side: South, size: brigade, hex: 5012}
  - {id: beside, side: South, hex: 4815}
  - {id: block, side: North, hex: 4816}
  - {id: beyond, side: South, hex: 4820}
  - {id: sf, side: South, type: airborne-commando, hex: 4420}
  - {id: chopper, side: South, type: helicopter, hex: 4210, ma: 6}
  - {id: with, side: South, hex: 4210}
  - {id: far, side: South, type: helicopter, hex: 4110, ma: 6}
  - {id: navy, side: South, type: naval, hex: 4029}
  - {id: four, side: South, type: marine, hex: 4025}
  - {id: five, side: South, type: marine, hex: 4024}
  - {id: army, side: South, hex: 4028}
  - {id: dropped, side: South, hex: 4421, supplied-by: air-supply}
  - {id: tanker, side: South, type: helicopter, hex: 4326, ma: 2, supplied-by: air-supply}
  - {id: guest, side: South, hex: 4326}
  - {id: red, side: North, hex: 5120}
  - {id: raider, side: North, type: commando, hex: 5528}
questions:
  - {ask: supply, unit: two, expect: {supplied: true, cites: [6.1, 6.22]}}
  - {ask: supply, unit: three, expect: {supplied: false, cites: 6.1}}
  - {ask: supply, unit: tank, expect: {supplied: false}}
  - {ask: supply, unit: foot, expect: {supplied: true}}
  - {ask: supply, unit: beside, expect: {supplied: true}}
  - {ask: supply, unit: beyond, expect: {supplied: false, cites: 6.1}}
  - {ask: supply, unit: sf, expect: {supplied: true, cites: 6.3}}
  - {ask: supply, unit: with, expect: {supplied: true, cites: 6.42}}
  - {ask: supply, unit: far, expect: {supplied: false}}
  - {ask: supply, unit: four, expect: {supplied: true, cites: 6.43}}
  - {ask: supply, unit: five, expect: {supplied: false}}
  - {ask: supply, unit: army, expect: {supplied: false}}
  - {ask: supply, unit: dropped, expect: {supplied: true, cites: 6.41}}
  - {ask: supply, unit: guest, expect: {supplied: true, cites: 6.42}}
  - {ask: supply, unit: red, expect: {supplied: true, cites: 6.21}}
  - {ask: sources, side: South, expect: {hexes: [4810], cites: 6.2}}
  - {ask: may, do: air-supply, unit: three, expect: {legal: true, cites: 6.41}}
