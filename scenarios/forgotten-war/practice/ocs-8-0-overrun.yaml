format: 1
game: forgotten-war
title: On the move
prompt: "It is the Movement Phase. The tanks have fuel, all their MP and supply in reach. May they attack the 886th now, in open ground?"
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: 89Tk, side: UN, nation: us, hex: C03.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6, fuelled: true}
  - {id: Dump, side: UN, hex: C01.02, type: supply, sp: 1}
  - {id: NK 886, side: Communist, nation: nk, hex: C04.02, strength: 3, ar: 2, ma: 3}
questions:
  - {ask: attack, attackers: [89Tk], targets: [C04.02], overrun: true, expect: {legal: true}}
exercise:
  key: legal
  rules: [OCS 8.0]
  hints:
    - One kind of attack is a part of movement.
  wrong:
    - {answer: false, because: "An overrun is made during movement, for 3 MP and the usual combat supply (OCS 8.0)."}
