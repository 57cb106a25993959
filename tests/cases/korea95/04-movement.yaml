format: 1
game: korea95
title: Movement by allowance class, roads, prohibited terrain and the corps of 4.2
map:
  corners: [4610, 5522]
  terrain: {rugged: [5011, 5212], mountain: [4811], sea: [4622]}
  hexsides: {river: [5012/5013, 5213/5214], sea: [5214/5215, 4620/4621]}
  routes: {road: [[5211, 5212, 5213, 5214, 5215]], expressway: [[5410, 5411, 5412]]}
  places: {north-urban: [5211, 5410], south-city: [4816]}
charts:
  terrain: |
    terrain,ma-6,ma-12,ma-16
    open,1,1,1
    rugged,3,4,P
    mountain,7,P,P
    river,2,2,2
    road,1,1,1
    expressway,1,1/2,1/2
units:
  - {id: foot, side: North, hex: 5010, cf: 5, ma: 6}
  - {id: climber, side: North, hex: 4810, cf: 5, ma: 6}
  - {id: tank, side: North, type: armor, size: brigade, hex: 5211, cf: 2, ma: 16}
  - {id: stuck, side: North, type: armor, size: brigade, hex: 5212, cf: 2, ma: 16}
  - {id: truck, side: North, type: semi-motorized, hex: 5410, ma: 12}
  - {id: hungry, side: North, type: semi-motorized, hex: 4613, ma: 12}
  - {id: slow, side: North, hex: 4815, ma: 6}
  - {id: shore, side: North, hex: 4621, ma: 6}
  - {id: d1, side: North, hex: 5111, cf: 5, ma: 6, corps: XX}
  - {id: d2, side: North, hex: 5111, cf: 5, ma: 6, corps: XX}
  - {id: b1, side: North, type: armor, size: brigade, hex: 5111, cf: 2, ma: 16, corps: XX}
  - {id: XX, side: North, type: armored-corps, hex: 5111, cf: 8, ma: 16}
  - {id: empty, side: North, type: corps, hex: 5411, ma: 16}
  - {id: foe, side: South, hex: 4914}
questions:
  - {ask: move, unit: foot, path: [5011, 5012], expect: {legal: true, cost: 4, cites: 4.1}}
  - {ask: move, unit: foot, path: [5011, 5012, 5013], expect: {legal: false, cost: 7, cites: 4}}
  - {ask: move, unit: foot, path: [5012], expect: {legal: false, cites: 4}}
  - {ask: move, unit: climber, path: [4811], expect: {legal: true, cost: 7}}
  - {ask: move, unit: climber, path: [4811, 4812], expect: {legal: false}}
  - {ask: move, unit: tank, path: [5212, 5213, 5214, 5215], expect: {legal: true, cost: 4, cites: 4.4}}
  - {ask: move, unit: tank, path: [5111, 5011], expect: {legal: false, cites: 4.3}}
  - {ask: move, unit: stuck, path: [5312], expect: {legal: false, cites: 4.3}}
  - {ask: reach, unit: shore, expect: {cites: 4}}
  - {ask: move, unit: shore, path: [4622], expect: {legal: false, cites: 4.3}}
  - {ask: move, unit: shore, path: [4620], expect: {legal: false, cites: 4.3}}
  - {ask: move, unit: truck, path: [5411, 5412], expect: {cost: 1}}
  - {ask: allowance, unit: hungry, expect: {mp: 6, cites: 6.3}}
  - {ask: allowance, unit: slow, expect: {mp: 6}}
  - {ask: move, unit: slow, path: [4814, 4913, 5014], expect: {legal: true, cites: 4.5}}
  - {ask: move, unit: slow, path: [4914], expect: {legal: false, cites: 4.5}}
  - {ask: move, unit: slow, path: [4816], expect: {legal: false, cites: [4.5, 13.1]}}
  - {ask: zoc, side: South, expect: {hexes: []}}
  - {ask: allowance, unit: XX, expect: {mp: 6, cites: 4.2}}
  - {ask: move, unit: XX, path: [5011], expect: {legal: false, cites: 4.3}}
  - {ask: move, unit: d1, path: [5011], expect: {legal: true}}
  - {ask: allowance, unit: empty, expect: {mp: 16}}
  - {ask: hex, hex: 4816, expect: {militia: 1, control: South, cites: [2.1, 2.11, 13]}}
  - {ask: unit, unit: d1, expect: {in-corps: true, cites: 2.2}}
  - {ask: distance, from: 5010, to: 5013, expect: {hexes: 3, cites: 2.3}}
