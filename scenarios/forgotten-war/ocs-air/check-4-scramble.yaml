format: 1
game: forgotten-war
title: Scramble
prompt: "The regiment is about to walk onto the base where the Yak is Active. What is the least roll of two dice that gets the Yak away whole?"
map:
  corners: [C01.01, C08.04]
  terrain: {hills: [C03.04, C04.04, C05.04], low-hills: [C04.01, C05.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
markers: {air-base-1: [C01.03, C05.02, C08.03]}
control: {Communist: [C05.02, C08.03]}
units:
  - {id: Yak-9, side: Communist, nation: nk, hex: C05.02, type: aircraft, model: Yak-9, air: 3, strength: 2, range: 50}
  - {id: 27/25, side: UN, nation: us, hex: C04.02, strength: 6, ar: 4, ma: 3}
questions:
  - {ask: base-capture, unit: Yak-9, expect: {needs: 5}}
exercise:
  key: needs
  rules: [OCS 9.14f]
  hints:
    - "It needs a total of 7. What does it add?"
  wrong:
    - {answer: 7, because: "An Active plane adds 2."}
    - {answer: 3, because: "The other 2 are only for a base that falls to an advance after combat."}
