format: 1
game: forgotten-war
title: Over the bridge
prompt: A road bridge leads straight to the enemy, in open ground. Can the tanks overrun across it?
map:
  corners: [C01.01, C05.03]
  hexsides: {minor-river: [C02.01/C03.01, C02.01/C03.02, C02.02/C03.02, C02.02/C03.03, C02.03/C03.03]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02]]}
units:
  - {id: Dump, side: Communist, nation: nk, hex: C01.02, type: supply, sp: 1}
  - {id: 107Tk, side: Communist, nation: nk, hex: C02.02, type: tank, size: battalion, strength: 6, ar: 4, ma: 6}
  - {id: 19/24, side: UN, nation: us, hex: C03.02, strength: 5, ar: 2, ma: 3}
questions:
  - {ask: attack, attackers: [107Tk], targets: [C03.02], overrun: true, expect: {legal: false}}
exercise:
  key: legal
  rules: [OCS 8.1]
  explain: Infantry could, since it would pay only <from terrain=2>. The tanks can still make a regular attack.
  hints:
    - What would the hex cost a Track unit with no road or bridge?
  wrong:
    - {answer: true, because: "Without the bridge it costs <from terrain=1> and <from terrain=3>, and an overrun allows 3 at most (OCS 8.1b)."}
