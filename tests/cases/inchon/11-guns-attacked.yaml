format: 1
game: inchon
title: Artillery defends with 1 when it has no other troops or no supply
map:
  corners: [0101, 0808]
units:
  - {id: a, side: UN, type: infantry, hex: 0404, cf: 8, pr: 3, ma: 8}
  - {id: alone, side: NKPA, type: artillery, hex: 0403, cf: 4, pr: 3, ma: 8, range: 5}
  - {id: left, side: NKPA, type: artillery, hex: 0503, cf: 4, pr: 3, ma: 8, range: 5}
  - {id: right, side: NKPA, type: artillery, hex: 0503, cf: 4, pr: 3, ma: 8, range: 5}
  - {id: guarded, side: NKPA, type: artillery, hex: 0405, cf: 4, pr: 3, ma: 8, range: 5}
  - {id: guard, side: NKPA, type: infantry, hex: 0405, cf: 3, pr: 3, ma: 8}
  - {id: hungry, side: NKPA, type: artillery, hex: 0304, cf: 4, pr: 3, ma: 8, range: 5, oos: 1}
  - {id: guard-2, side: NKPA, type: infantry, hex: 0304, cf: 3, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [a], targets: [0403], expect: {defence: 1, cites: 11.3C}}
  - {ask: attack, attackers: [a], targets: [0503], expect: {defence: 2, cites: 11.3C}}
  - {ask: attack, attackers: [a], targets: [0405], expect: {defence: 7}}
  - {ask: attack, attackers: [a], targets: [0405], defence-support: [guarded], expect: {defence: 7}}
  - {ask: attack, attackers: [a], targets: [0304], expect: {defence: 4, cites: 11.9}}
