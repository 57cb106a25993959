format: 1
game: forgotten-war
title: Into the wire
prompt: The Marines lead, with action rating <from ar=5>, against a division of <from ar=3> in a level 3 hedgehog. What is added to the roll on the Combat Table?
map:
  corners: [C01.01, C04.03]
  places: {village: [C03.02]}
markers: {hedgehog-3: [C03.02]}
units:
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C02.02, strength: 8, ar: 5, ma: 3}
  - {id: 32/7, side: UN, nation: us, hex: C02.01, strength: 6, ar: 2, ma: 3}
  - {id: NK 9, side: Communist, nation: nk, hex: C03.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: attack, attackers: [5/1Mar, 32/7], targets: [C03.02], lead: 5/1Mar, roll: 7, expect: {drm: -1}}
exercise:
  key: drm
  rules: [OCS 9.6, OCS 9.9]
  hints:
    - Only the lead units' ratings count. The answer may be below 0.
  wrong:
    - {answer: 2, because: The hedgehog's level comes off this roll (OCS 9.9).}
    - {answer: 1, because: That is the surprise roll. On the combat roll the whole level counts (OCS 9.9).}
