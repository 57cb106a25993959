format: 1
game: inchon
title: A minor river counts only if every attacker crosses it, and the Han or the sea bars an attack
map:
  corners: [0101, 0808]
  hexsides: {minor-river: [0403/0404, 0404/0503], han: [0404/0405], sea: [0304/0404], nkpa-ferry: [0303/0404]}
units:
  - {id: x, side: NKPA, type: infantry, hex: 0404, cf: 4, pr: 3, ma: 8}
  - {id: a, side: UN, type: infantry, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: b, side: UN, type: infantry, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: dry, side: UN, type: infantry, hex: 0504, cf: 4, pr: 3, ma: 8}
  - {id: han, side: UN, type: infantry, hex: 0405, cf: 4, pr: 3, ma: 8}
  - {id: sea, side: UN, type: infantry, hex: 0304, cf: 4, pr: 3, ma: 8}
  - {id: ferry, side: UN, type: marine, hex: 0303, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [a, b], targets: [0404], expect: {drm: 1, column: 2:1, cites: 10.19.5}}
  - {ask: attack, attackers: [a, b, dry], targets: [0404], expect: {drm: 0, cites: 10.19.5}}
  - {ask: attack, attackers: [han], targets: [0404], expect: {legal: false, cites: 10.19.6}}
  - {ask: attack, attackers: [sea], targets: [0404], expect: {legal: false}}
  - {ask: attack, attackers: [ferry], targets: [0404], expect: {legal: false, cites: 10.19}}
  - {ask: attack, attackers: [x], targets: [0303], expect: {legal: false, cites: 10.19}}
