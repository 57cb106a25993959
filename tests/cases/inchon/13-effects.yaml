format: 1
game: inchon
title: An improved position adds 2 to its hex after halving, and 1 to a defender's rating
map:
  corners: [0101, 0808]
markers: {ip: [0403, 0405], ip-building: [0503]}
units:
  - {id: a, side: UN, type: infantry, hex: 0404, cf: 8, pr: 3, ma: 8}
  - {id: x, side: NKPA, type: infantry, hex: 0403, cf: 3, pr: 3, ma: 8}
  - {id: y, side: NKPA, type: infantry, hex: 0403, cf: 3, pr: 3, ma: 8}
  - {id: hungry, side: NKPA, type: infantry, hex: 0405, cf: 5, pr: 3, ma: 8, oos: 2}
  - {id: digging, side: NKPA, type: infantry, hex: 0503, cf: 3, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [a], targets: [0403], expect: {defence: 8, drm: 1, cites: [10.19.4, 13.2A, 13.2B]}}
  - {ask: attack, attackers: [a], targets: [0405], expect: {defence: 4}}
  - {ask: attack, attackers: [a], targets: [0503], expect: {defence: 3, drm: 0}}
  - {ask: attack, attackers: [x], targets: [0404], expect: {attack: 3, drm: 0}}
