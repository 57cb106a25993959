format: 1
game: forgotten-war
title: Tank against tank
prompt: "Armor doubles when it attacks open ground. These tanks, of strength <from strength=6>, attack a hex that holds enemy tanks. What is their strength?"
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: 89Tk, side: UN, nation: us, hex: C03.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
  - {id: Dump, side: UN, hex: C01.02, type: supply, sp: 1}
  - {id: NK 17 Tk, side: Communist, nation: nk, hex: C04.02, type: tank, size: battalion, strength: 3, ar: 2, ma: 5}
questions:
  - {ask: attack, attackers: [89Tk], targets: [C04.02], expect: {attack: 9}}
exercise:
  key: attack
  rules: [OCS 9.4e]
  hints:
    - Tanks are Heavy anti-tank.
  wrong:
    - {answer: 12, because: Equal anti-tank cuts ×<from terrain-combat=2> to ×<from terrain-combat=1½> (OCS 9.4e).}
    - {answer: 6, because: "Anti-tank reduces the bonus, but does not cancel it (OCS 9.4e)."}
