format: 1
game: forgotten-war
title: How much is enough?
prompt: Add guns, and watch the price and the chances. Is the last battery worth its tokens?
map:
  corners: [C01.01, C05.03]
  terrain: {hills: [C04.02, C05.03, C04.03]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 3}
  - {id: 1-11, side: UN, nation: usmc, hex: C02.02, type: artillery, size: battalion, strength: 12, ar: 3, ma: 3, range: 3}
  - {id: Art/24, side: UN, nation: us, hex: C02.01, type: artillery, strength: 20, ar: 1, ma: 3, range: 3}
  - {id: Art/2, side: UN, nation: us, hex: C02.03, type: artillery, strength: 40, ar: 2, ma: 3, range: 3}
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C03.02, strength: 8, ar: 5, ma: 3}
  - {id: NK 9, side: Communist, nation: nk, hex: C04.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: barrage, units: [1-11], target: C04.02, expect: {column: 8-11, tokens: 3}}
