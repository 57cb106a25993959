format: 1
game: inchon
title: Every attacker must touch every hex attacked, and a stack defends as one
map:
  corners: [0101, 0808]
  terrain: {hill: [0404], urban: [0504]}
units:
  - {id: x, side: NKPA, type: infantry, hex: 0404, cf: 2, pr: 3, ma: 8}
  - {id: y, side: NKPA, type: infantry, hex: 0404, cf: 3, pr: 3, ma: 8}
  - {id: z, side: NKPA, type: infantry, hex: 0504, cf: 1, pr: 3, ma: 8}
  - {id: both, side: UN, type: infantry, hex: 0503, cf: 12, pr: 3, ma: 8}
  - {id: mate, side: UN, type: infantry, hex: 0503, cf: 6, pr: 3, ma: 8}
  - {id: other, side: UN, type: infantry, hex: 0405, cf: 6, pr: 3, ma: 8}
  - {id: one, side: UN, type: infantry, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: far, side: UN, type: infantry, hex: 0101, cf: 4, pr: 3, ma: 8}
questions:
  - ask: attack
    attackers: [both]
    targets: [0404]
    expect: {legal: true, attack: 12, defence: 5, odds: 2:1, column: 1:1, cites: [10.1A, 10.4A, 10.19.3]}
  - {ask: attack, attackers: [both, one], targets: [0404], expect: {legal: true, attack: 16, cites: 10.4C}}
  - ask: attack
    attackers: [both, mate, other]
    targets: [0404, 0504]
    expect: {attack: 24, defence: 6, odds: 4:1, column: 2:1, cites: [10.4D, 10.4E, 10.19.2]}
  - {ask: attack, attackers: [both, one], targets: [0404, 0504], expect: {legal: false, cites: 10.4D}}
  - {ask: attack, attackers: [far], targets: [0404], expect: {legal: false, cites: 10.1A}}
  - {ask: attack, attackers: [one], targets: [0402], expect: {legal: false, cites: 10.1A}}
  - {ask: attack, attackers: [both, z], targets: [0404], expect: {legal: false}}
