format: 1
game: forgotten-war
title: Two directions
prompt: The division attacks across the river. The tanks attack from the dry side, into open ground. What is the total attack strength?
map:
  corners: [C01.01, C05.04]
  hexsides: {minor-river: [C02.01/C03.01, C02.01/C03.02, C02.02/C03.02, C02.02/C03.03, C02.03/C03.03, C02.03/C03.04, C02.04/C03.04]}
units:
  - {id: NK 9, side: Communist, nation: nk, hex: C02.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: 107Tk, side: Communist, nation: nk, hex: C04.02, type: tank, size: battalion, strength: 6, ar: 4, ma: 6}
  - {id: 19/24, side: UN, nation: us, hex: C03.02, strength: 5, ar: 2, ma: 3}
questions:
  - {ask: attack, attackers: [NK 9, 107Tk], targets: [C03.02], expect: {attack: 18}}
exercise:
  key: attack
  rules: [OCS 9.4]
  hints:
    - Work out each stack by itself.
    - The river halves, and open ground doubles Armor.
  wrong:
    - {answer: 24, because: "The defender picks the river against the division, which halves it (OCS 9.4b)."}
    - {answer: 12, because: Armor doubles against infantry in the open (OCS 9.4).}
    - {answer: 15, because: "Infantry has no anti-tank level, so the tanks get their full ×<from terrain-combat=2> (OCS 9.4e)."}
