format: 1
game: forgotten-war
title: Shaken
prompt: The Marines, an <from strength=8>-<from ar=5>-<from ma=3>, are DG. What is their action rating?
map:
  corners: [C01.01, C04.03]
  terrain: {hills: [C02.02, C02.03]}
units:
  - {id: 7/1Mar, side: UN, nation: usmc, hex: C02.02, strength: 8, ar: 5, ma: 3, marker: dg}
questions:
  - {ask: unit, unit: 7/1Mar, expect: {ar: 4}}
exercise:
  key: ar
  rules: [OCS 5.10]
  hints:
    - DG halves two of the three numbers.
  wrong:
    - {answer: 3, because: Strength and MP are halved. The action rating drops by just 1 (OCS 5.10).}
    - {answer: 5, because: DG takes 1 off the action rating (OCS 5.10).}
