format: 1
game: forgotten-war
title: A duel
prompt: "The F-51, rated <from air=4>, attacks the Yak, rated <from air=3>. The two dice show 6. Who aborts?"
side: UN
phase: movement
phases: 1
opened: true
markers: {air-base-1: [C01.03, C03.01, C07.03]}
control: {Communist: [C07.03]}
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: F-51, side: UN, nation: usaf, hex: C01.03, type: aircraft, model: F-51, air: 4, strength: 10, range: 100}
  - {id: Yak-9, side: Communist, nation: nk, hex: C07.03, type: aircraft, model: Yak-9, air: 3, strength: 2, range: 50}
questions:
  - {ask: air-combat, attacker: F-51, defender: Yak-9, roll: 6, expect: {aborts: both}}
exercise:
  key: aborts
  rules: [OCS 14.3]
  hints:
    - Add the attacker's rating, and take off the defender's.
  wrong:
    - {answer: attacker, because: That is a total of 6 or less. The ratings add <from air=1> here (OCS 14.3).}
    - {answer: defender, because: That takes a total of 8 or more (OCS 14.3).}
