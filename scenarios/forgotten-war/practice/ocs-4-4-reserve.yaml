format: 1
game: forgotten-war
title: Held back
prompt: "The 27th is in Reserve Mode, next to the enemy, with supply at hand. May it attack in the Combat Phase?"
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: 27/25, side: UN, nation: us, hex: C03.02, strength: 6, ar: 4, ma: 3, marker: reserve}
  - {id: Dump, side: UN, hex: C02.02, type: supply, sp: 1}
  - {id: NK 9, side: Communist, nation: nk, hex: C04.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: attack, attackers: [27/25], targets: [C04.02], expect: {legal: false}}
exercise:
  key: legal
  rules: [OCS 4.4]
  hints:
    - "Which modes leave a unit attack-capable?"
  wrong:
    - {answer: true, because: In Reserve or Strat Mode a unit is not attack-capable (OCS 4.4).}
