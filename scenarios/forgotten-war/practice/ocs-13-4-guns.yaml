format: 1
game: forgotten-war
title: Caught without infantry
prompt: "The guns show a barrage strength of 13. With combat supply, what is their defence strength?"
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: I Arty, side: Communist, nation: nk, hex: C04.02, type: artillery, strength: 13, ar: 1, ma: 2, range: 3}
  - {id: 27/25, side: UN, nation: us, hex: C03.02, strength: 6, ar: 4, ma: 3}
questions:
  - {ask: unit, unit: I Arty, expect: {defence: 1}}
exercise:
  key: defence
  rules: [OCS 13.4]
  hints:
    - A barrage strength is for barrages alone.
  wrong:
    - {answer: 13, because: Artillery always defends with 1 (OCS 13.4b).}
    - {answer: 0, because: "Artillery cannot attack, but it does defend (OCS 13.4b)."}
