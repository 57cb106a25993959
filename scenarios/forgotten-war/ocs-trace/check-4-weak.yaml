format: 1
game: forgotten-war
title: Hungry and unarmed
prompt: The 9th, a <from strength=12>-<from ar=3>-<from ma=3>, is out of supply and Exhausted, with no dump. With what strength does it defend?
map:
  corners: [C01.01, C05.03]
units:
  - {id: NK 9, side: Communist, nation: nk, hex: C04.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3, oos: true, stocks: exhausted}
  - {id: 7/1Mar, side: UN, nation: usmc, hex: C03.02, strength: 8, ar: 5, ma: 3}
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 1}
questions:
  - {ask: attack, attackers: [7/1Mar], targets: [C04.02], expect: {defence: 3}}
exercise:
  key: defence
  rules: [OCS 9.5, OCS 12.8]
  hints:
    - It lacks both kinds of supply, and each has its own penalty.
  wrong:
    - {answer: 6, because: "It is halved for being out of supply, and again for having no combat supply (OCS 9.5)."}
    - {answer: 0, because: Two halvings leave a quarter (OCS 9.5).}
