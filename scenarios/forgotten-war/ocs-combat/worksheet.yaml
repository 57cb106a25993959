format: 1
game: forgotten-war
title: Marines, or a crowd?
prompt: Attack with the Marines alone, and note the chances. Then try the three green regiments without them, at twice the odds.
map:
  corners: [C01.01, C05.03]
  terrain: {low-hills: [C03.02, C05.03]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 2}
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C02.02, strength: 8, ar: 5, ma: 3}
  - {id: 19/24, side: UN, nation: us, hex: C02.01, strength: 5, ar: 2, ma: 3}
  - {id: 21/24, side: UN, nation: us, hex: C03.01, strength: 5, ar: 2, ma: 3}
  - {id: 34/24, side: UN, nation: us, hex: C03.03, strength: 5, ar: 2, ma: 3}
  - {id: NK Rgt, side: Communist, nation: nk, hex: C03.02, strength: 4, ar: 3, ma: 3}
questions:
  - {ask: attack, attackers: [5/1Mar], targets: [C03.02], defence-supply: true, expect: {odds: "2:1", drm: 2}}
