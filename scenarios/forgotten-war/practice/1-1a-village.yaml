format: 1
game: forgotten-war
title: Houses or fields
prompt: "The tanks, of strength 6, attack a village that stands in open ground. Armor is ×<from terrain-combat=2> against open ground, and ×<from terrain-combat=1> against a village. What is their strength?"
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
  places: {village: [C04.02]}
units:
  - {id: 89Tk, side: UN, nation: us, hex: C03.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
  - {id: Dump, side: UN, hex: C01.02, type: supply, sp: 1}
  - {id: NK 886, side: Communist, nation: nk, hex: C04.02, strength: 3, ar: 2, ma: 3}
questions:
  - {ask: attack, attackers: [89Tk], targets: [C04.02], expect: {attack: 6}}
exercise:
  key: attack
  rules: [1.1a]
  hints:
    - "Who chooses, when a hex has two kinds of terrain?"
  wrong:
    - {answer: 12, because: "The defender picks the terrain, and picks the village (1.1a)."}
