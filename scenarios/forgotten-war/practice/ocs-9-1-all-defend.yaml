format: 1
game: forgotten-war
title: No hiding
prompt: "The division attacks C04.02, which holds regiments of strength <from strength=6> and <from strength=4>. The UN would like to keep the weaker out of it. Both sides have combat supply. What is the defence strength?"
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: NK 9, side: Communist, nation: nk, hex: C03.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: Red Dump, side: Communist, hex: C01.02, type: supply, sp: 1}
  - {id: 27/25, side: UN, nation: us, hex: C04.02, strength: 6, ar: 4, ma: 3}
  - {id: 29 RCT, side: UN, nation: us, hex: C04.02, strength: 4, ar: 2, ma: 3}
  - {id: Dump, side: UN, hex: C06.02, type: supply, sp: 1}
questions:
  - {ask: attack, attackers: [NK 9], targets: [C04.02], expect: {defence: 10}}
exercise:
  key: defence
  rules: [OCS 9.1]
  hints:
    - "The attacker may choose who takes part. May the defender?"
  wrong:
    - {answer: 6, because: Every combat unit in the hex defends (OCS 9.1).}
