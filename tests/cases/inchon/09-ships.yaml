format: 1
game: inchon
title: Ships sail any distance, and only LSMRs enter the shallows
map:
  corners: [0101, 0116]
  ground: deep-sea
  terrain: {rural: [0112, 0115, 0116], shallow-sea: [0114]}
  places: {deep-coast: [0112], shallow-coast: [0115]}
units:
  - {id: Gurke, side: UN, type: dd, hex: 0101, cf: 4, range: 8}
  - {id: 401, side: UN, type: lsmr, hex: 0113, cf: 4, range: 3}
  - {id: x, side: NKPA, type: infantry, hex: 0112, cf: 4, pr: 3, ma: 8}
questions:
  - ask: move
    unit: Gurke
    path: [0102, 0103, 0104, 0105, 0106, 0107, 0108, 0109, 0110, 0111, 0112, 0113]
    expect: {legal: true, cites: [9.9A, 9.3B]}
  - ask: reach
    unit: Gurke
    expect: {hexes: [0102, 0103, 0104, 0105, 0106, 0107, 0108, 0109, 0110, 0111, 0112, 0113], cites: 9.9B}
  - {ask: move, unit: 401, path: [0114, 0115], expect: {legal: true}}
  - {ask: move, unit: 401, path: [0114, 0115, 0116], expect: {legal: false, cites: 9.5}}
