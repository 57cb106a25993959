format: 1
game: inchon
title: Odds round in the defender's favour on both sides of 1:1
map:
  corners: [0101, 0808]
units:
  - {id: five, side: UN, type: infantry, hex: 0404, cf: 5, pr: 3, ma: 8}
  - {id: n2, side: NKPA, type: infantry, hex: 0403, cf: 2, pr: 3, ma: 8}
  - {id: n3, side: NKPA, type: infantry, hex: 0503, cf: 3, pr: 3, ma: 8}
  - {id: n5, side: NKPA, type: infantry, hex: 0504, cf: 5, pr: 3, ma: 8}
  - {id: n6, side: NKPA, type: infantry, hex: 0405, cf: 6, pr: 3, ma: 8}
  - {id: n10, side: NKPA, type: infantry, hex: 0304, cf: 10, pr: 3, ma: 8}
  - {id: n11, side: NKPA, type: infantry, hex: 0303, cf: 11, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [five], targets: [0403], expect: {odds: 2:1, column: 2:1, cites: [10.5A, 10.5C, 10.19.1]}}
  - {ask: attack, attackers: [five], targets: [0503], expect: {odds: 1:1}}
  - {ask: attack, attackers: [five], targets: [0504], expect: {odds: 1:1}}
  - {ask: attack, attackers: [five], targets: [0405], expect: {odds: 1:2}}
  - {ask: attack, attackers: [five], targets: [0304], expect: {odds: 1:2}}
  - {ask: attack, attackers: [five], targets: [0303], expect: {odds: 1:3}}
