format: 1
game: inchon
title: Odds are shifted first, and only then held to the ends of the table
map:
  corners: [0101, 0808]
  terrain: {urban: [0403], hill: [0503]}
units:
  - {id: ten, side: UN, type: infantry, hex: 0404, cf: 10, pr: 3, ma: 8}
  - {id: eight, side: UN, type: infantry, hex: 0404, cf: 8, pr: 3, ma: 8}
  - {id: one, side: UN, type: infantry, hex: 0404, cf: 1, pr: 3, ma: 8}
  - {id: town, side: NKPA, type: infantry, hex: 0403, cf: 1, pr: 3, ma: 8}
  - {id: hill, side: NKPA, type: infantry, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: open, side: NKPA, type: infantry, hex: 0405, cf: 1, pr: 3, ma: 8}
  - {id: big, side: NKPA, type: infantry, hex: 0304, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [eight], targets: [0405], expect: {odds: 8:1, column: 7:1, cites: 10.5H}}
  - {ask: attack, attackers: [ten], targets: [0403], expect: {odds: 10:1, column: 7:1, cites: 10.5H}}
  - {ask: attack, attackers: [eight], targets: [0403], expect: {odds: 8:1, column: 6:1, cites: 10.5D}}
  - {ask: attack, attackers: [one], targets: [0403], expect: {odds: 1:1, column: 1:3}}
  - {ask: attack, attackers: [one], targets: [0304], expect: {legal: true, odds: 1:5, column: 1:4, cites: 10.5I}}
  - {ask: attack, attackers: [one], targets: [0503], expect: {odds: 1:4, column: 1:4, cites: 10.5I}}
