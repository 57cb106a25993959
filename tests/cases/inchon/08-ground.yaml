format: 1
game: inchon
title: Three battalions may stack, and a company counts a third
map:
  corners: [0101, 0808]
units:
  - {id: a, side: UN, type: infantry, hex: 0101, cf: 4, pr: 3, ma: 8}
  - {id: b, side: UN, type: infantry, hex: 0101, cf: 4, pr: 3, ma: 8}
  - {id: c, side: UN, type: artillery, hex: 0101, cf: 4, pr: 3, ma: 8}
  - {id: d, side: UN, type: infantry, hex: 0303, cf: 4, pr: 3, ma: 8}
  - {id: e, side: UN, type: infantry, hex: 0303, cf: 4, pr: 3, ma: 8}
  - {id: f, side: UN, type: infantry, hex: 0303, cf: 4, pr: 3, ma: 8}
  - {id: t1, side: UN, type: armor, hex: 0303, cf: 2, pr: 3, ma: 8, size: company}
  - {id: g, side: UN, type: infantry, hex: 0505, cf: 4, pr: 3, ma: 8}
  - {id: h, side: UN, type: infantry, hex: 0505, cf: 4, pr: 3, ma: 8}
  - {id: t2, side: UN, type: armor, hex: 0505, cf: 2, pr: 3, ma: 8, size: company}
  - {id: t3, side: UN, type: armor, hex: 0505, cf: 2, pr: 3, ma: 8, size: company}
  - {id: t4, side: UN, type: armor, hex: 0505, cf: 2, pr: 3, ma: 8, size: company}
  - {id: 877, side: NKPA, type: air-force, hex: 0808, cf: 1, pr: 2, ma: 8, size: regiment}
  - {id: 10, side: NKPA, type: railroad, hex: 0808, cf: 1, pr: 2, ma: 8, size: regiment}
  - {id: x, side: NKPA, type: infantry, hex: 0808, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: stack, hex: 0101, expect: {legal: true, battalions: 3, cites: 8.1A}}
  - {ask: stack, hex: 0303, expect: {legal: false, battalions: 10/3, cites: 8.1A}}
  - {ask: stack, hex: 0505, expect: {legal: true, battalions: 3}}
  - {ask: stack, hex: 0808, expect: {legal: true, battalions: 3, cites: 8.1B}}
  - {ask: stack, hex: 0202, expect: {legal: true, battalions: 0}}
