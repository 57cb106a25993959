format: 1
game: inchon
title: Ground units keep out of the sea, and cross it only by causeway
map:
  corners: [0101, 0808]
  terrain: {deep-sea: [0403], shallow-sea: [0503]}
  hexsides: {sea: [0404/0504], causeway: [0404/0405]}
  places: {deep-coast: [0303]}
units:
  - {id: Gurke, side: UN, type: dd, hex: 0303, cf: 4, range: 8}
  - {id: x, side: NKPA, type: infantry, hex: 0404, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: move, unit: x, path: [0403], expect: {legal: false, cites: 9.5}}
  - {ask: move, unit: x, path: [0503], expect: {legal: false, cites: 9.5}}
  - {ask: move, unit: x, path: [0504], expect: {legal: false, cites: 9.5}}
  - {ask: move, unit: x, path: [0405], expect: {legal: true}}
  - {ask: move, unit: x, path: [0303, 0302], expect: {legal: true}}
