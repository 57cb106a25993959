format: 1
game: forgotten-war
title: Only changing base
prompt: "The B-26 changes base to C03.01, five hexes from the Yak. Is flak rolled against it?"
map:
  corners: [C01.01, C08.04]
  terrain: {hills: [C03.04, C04.04, C05.04], low-hills: [C04.01, C05.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
markers: {air-base-1: [C01.03, C03.01, C08.03]}
control: {Communist: [C08.03]}
units:
  - {id: B-26, side: UN, nation: usaf, hex: C01.03, type: aircraft, model: B-26, role: tactical, air: 2, strength: 11, range: 160, defence-only: true}
  - {id: Yak-9, side: Communist, nation: nk, hex: C08.03, type: aircraft, model: Yak-9, air: 3, strength: 2, range: 50}
questions:
  - {ask: flak, units: [B-26], target: C03.01, mission: transfer, expect: {rolled: true}}
exercise:
  key: rolled
  rules: [OCS 14.4]
  hints:
    - "How far does an Active fighter patrol?"
  wrong:
    - {answer: false, because: "A flight that attacks nothing still meets flak inside an enemy patrol zone (OCS 14.4a)."}
