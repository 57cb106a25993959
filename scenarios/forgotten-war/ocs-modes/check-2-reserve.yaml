format: 1
game: forgotten-war
title: Caught waiting
prompt: The 9th Division, a <from strength=12>-<from ar=3>-<from ma=3>, is in Reserve with its Combat side up. With what strength does it defend, if it has supply?
map:
  corners: [C01.01, C05.03]
  terrain: {low-hills: [C04.03, C05.03]}
units:
  - {id: NK 9, side: Communist, nation: nk, hex: C03.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3, marker: reserve}
  - {id: 27/25, side: UN, nation: us, hex: C02.02, strength: 6, ar: 4, ma: 3}
questions:
  - {ask: unit, unit: NK 9, expect: {defence: 6}}
exercise:
  key: defence
  rules: [OCS 5.7]
  hints:
    - Reserve changes a unit's MP by one fraction, and its defence by another.
  wrong:
    - {answer: 12, because: "A reserve is not deployed to fight, and defends at half (OCS 5.7)."}
    - {answer: 3, because: It is the MP that are quartered. The defence is halved (OCS 5.7).}
