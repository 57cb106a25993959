format: 1
game: macarthur
title: Equal dice inflict casualties, and Large units give no change
campaign: bataan
map:
  towns: [A, B, C]
  routes: {solid: [[A, B, C]]}
units:
  - {id: a1, side: Red, town: A, size: large}
  - {id: a2, side: Red, town: A, size: large}
  - {id: a3, side: Red, town: A, size: large}
  - {id: b1, side: Blue, town: B, size: large}
  - {id: b2, side: Blue, town: B, size: large}
  - {id: b3, side: Blue, town: B, size: small}
  - {id: c, side: Red, town: C, size: small}
questions:
  - {ask: throw, dice: [6], expect: {casualties: 1}}
  - {ask: throw, dice: [5], expect: {casualties: 0}}
  - {ask: throw, dice: [6, 5], expect: {casualties: 0, total: 11}}
  - {ask: throw, dice: [1, 1], expect: {casualties: 1}}
  - {ask: throw, dice: [3, 3, 3], expect: {casualties: 2}}
  - {ask: throw, dice: [3, 3, 3, 3, 1], expect: {casualties: 3}}
  - {ask: throw, dice: [2, 2, 2, 2, 2], expect: {casualties: 4}}
  - {ask: throw, dice: [2, 2, 5, 5], expect: {casualties: 2}}
  - {ask: throw, dice: [2, 2, 5, 5, 5], expect: {casualties: 3, cites: casualties}}
  - {ask: losses, hex: A, casualties: 1, expect: {large: 1}}
  - {ask: losses, hex: A, casualties: 2, expect: {large: 1}}
  - {ask: losses, hex: A, casualties: 3, expect: {large: 2}}
  - {ask: losses, hex: B, casualties: 1, expect: {large: 0, small: 1}}
  - {ask: losses, hex: B, casualties: 3, expect: {large: 1, small: 1}}
  - {ask: losses, hex: B, casualties: 4, expect: {large: 2, small: 1}}
  - {ask: attack, attackers: [a1, a2, a3], targets: [B], dice: {attacker: [1, 1, 1], defender: [2, 3]}, expect: {retreats: attacker}}
  - {ask: attack, attackers: [a1, a2, a3], targets: [B], dice: {attacker: [1, 2, 3], defender: [2, 4]}, expect: {retreats: tie}}
  - {ask: attack, attackers: [a1, a2], targets: [B], dice: {attacker: [1], defender: [2, 4]}, expect: {legal: false}}
  - {ask: attack, attackers: [b1], targets: [C], expect: {attack: 1, defence: 0, defender-losses: {0: 5/6, 1: 1/6}}}
  - {ask: attack, attackers: [c], targets: [B], expect: {legal: false, cites: battles}}
  - {ask: attack, attackers: [a1], targets: [C], expect: {legal: false}}
