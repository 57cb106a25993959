format: 1
game: forgotten-war
title: Two halves
prompt: "Both F-51s have lost a step. Make the first of them whole, with no Repls."
side: UN
phase: movement
phases: 1
markers: {air-base-1: [C01.03, C03.01, C07.03]}
control: {Communist: [C07.03]}
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: F-51 (1), side: UN, nation: usaf, hex: C01.03, type: aircraft, model: F-51, air: 4, strength: 10, range: 100, lost: 1}
  - {id: F-51 (2), side: UN, nation: usaf, hex: C01.03, type: aircraft, model: F-51, air: 4, strength: 10, range: 100, lost: 1}
exercise:
  goal:
    - {ask: unit, unit: F-51 (1), expect: {steps: 2}}
  solution: [{do: combine-planes, units: [F-51 (1), F-51 (2)]}]
  rules: [OCS 13.9]
  hints:
    - "Pick Combine planes, and click the first before the second."
  wrong:
    - play: [{do: transfer, units: [F-51 (2)], hexes: [C03.01]}]
      because: They combine only at the same base (OCS 13.9).
