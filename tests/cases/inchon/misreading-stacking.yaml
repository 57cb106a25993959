format: 1
game: inchon
title: What each counter adds to a stack
map:
  places: {deep-coast: [0105, 0808]}
units:
  - {id: a1, side: UN, hex: 0101}
  - {id: a2, side: UN, hex: 0101}
  - {id: a3, side: UN, type: armor, size: company, hex: 0101}
  - {id: a4, side: UN, type: armor, size: company, hex: 0101}
  - {id: a5, side: UN, type: armor, size: company, hex: 0101}
  - {id: b1, side: NKPA, type: railroad, size: regiment, hex: 0801}
  - {id: b2, side: NKPA, hex: 0801, reduced: true}
  - {id: b3, side: NKPA, type: artillery, hex: 0801}
  - {id: c1, side: UN, hex: 0105}
  - {id: c2, side: UN, hex: 0105}
  - {id: c3, side: UN, hex: 0105}
  - {id: c4, side: UN, type: dd, hex: 0105}
  - {id: walker, side: UN, hex: 0104, ma: 10}
  - {id: ship, side: UN, type: dd, hex: 0808}
  - {id: patrol, side: NKPA, hex: 0706, ma: 8}
questions:
  - {ask: stack, hex: 0101, expect: {legal: true, battalions: 3}} # 8.1A: 2 + 3 thirds
  - {ask: stack, hex: 0801, expect: {legal: true, battalions: 3}} # 8.1B
  - {ask: stack, hex: 0105, expect: {legal: true}} # 8.2
  - {ask: move, unit: walker, path: [0105, 0106], expect: {legal: true}} # 9.2
  - {ask: move, unit: patrol, path: [0707, 0607], expect: {legal: true}} # 5.1D
