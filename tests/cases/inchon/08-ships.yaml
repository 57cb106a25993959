format: 1
game: inchon
title: Three ships of any class may stack, apart from the troops ashore
map:
  corners: [0101, 0104]
  terrain: {deep-sea: [0101]}
  places: {deep-coast: [0102]}
units:
  - {id: d1, side: UN, type: dd, hex: 0101, cf: 4, range: 8}
  - {id: d2, side: UN, type: dd, hex: 0101, cf: 4, range: 8}
  - {id: r1, side: UN, type: lsmr, hex: 0101, cf: 4, range: 3}
  - {id: r2, side: UN, type: lsmr, hex: 0101, cf: 4, range: 3}
  - {id: Missouri, side: UN, type: bb, hex: 0102, cf: 20, range: 20}
  - {id: Toledo, side: UN, type: ca, hex: 0102, cf: 10, range: 15}
  - {id: Kenya, side: UN, type: cl, hex: 0102, cf: 8, range: 15}
  - {id: x, side: NKPA, type: infantry, hex: 0102, cf: 4, pr: 3, ma: 8}
  - {id: y, side: NKPA, type: infantry, hex: 0102, cf: 4, pr: 3, ma: 8}
  - {id: z, side: NKPA, type: infantry, hex: 0102, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: stack, hex: 0101, expect: {legal: false, cites: 8.2}}
  - {ask: stack, hex: 0102, expect: {legal: true, cites: [8.1A, 8.2]}}
