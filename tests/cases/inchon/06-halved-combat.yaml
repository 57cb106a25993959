format: 1
game: inchon
title: OOS 1 halves an attack only, and worse markers halve the defence too
map:
  corners: [0101, 0808]
units:
  - {id: fed, side: UN, type: infantry, hex: 0404, cf: 7, pr: 3, ma: 8}
  - {id: one, side: NKPA, type: infantry, hex: 0403, cf: 5, pr: 3, ma: 8, oos: 1}
  - {id: two, side: NKPA, type: infantry, hex: 0503, cf: 5, pr: 3, ma: 8, oos: 2}
  - {id: three, side: NKPA, type: infantry, hex: 0504, cf: 5, pr: 3, ma: 8, oos: 3}
  - {id: four, side: NKPA, type: infantry, hex: 0405, cf: 1, pr: 3, ma: 8, oos: 4}
questions:
  - {ask: attack, attackers: [fed], targets: [0403], expect: {attack: 7, defence: 5, cites: 6.7B}}
  - {ask: attack, attackers: [fed], targets: [0503], expect: {defence: 2, cites: [6.7B, 6.8A, 10.20]}}
  - {ask: attack, attackers: [fed], targets: [0504], expect: {defence: 2}}
  - {ask: attack, attackers: [fed], targets: [0405], expect: {defence: 1, cites: 10.18B}}
  - {ask: attack, attackers: [one], targets: [0404], expect: {attack: 2}}
  - {ask: attack, attackers: [four], targets: [0404], expect: {attack: 1}}
