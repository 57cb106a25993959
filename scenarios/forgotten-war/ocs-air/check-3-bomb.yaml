format: 1
game: forgotten-war
title: Two bombers, one base
prompt: "Both B-26s bomb the air base, with nobody to spot. Which column of the Barrage vs Facility Table do they use?"
map:
  corners: [C01.01, C08.04]
  terrain: {hills: [C03.04, C04.04, C05.04], low-hills: [C04.01, C05.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
markers: {air-base-1: [C01.03, C08.03]}
control: {Communist: [C08.03]}
units:
  - {id: B-26 (1), side: UN, nation: usaf, hex: C01.03, type: aircraft, model: B-26, role: tactical, air: 2, strength: 11, range: 160, defence-only: true}
  - {id: B-26 (2), side: UN, nation: usaf, hex: C01.03, type: aircraft, model: B-26, role: tactical, air: 2, strength: 11, range: 160, defence-only: true}
questions:
  - {ask: shell, units: [B-26 (1), B-26 (2)], target: C08.03, facility: air-base, expect: {column: 21-40}}
exercise:
  key: column
  rules: [OCS 10.0c]
  hints:
    - "Add their strengths. Does anything shift the column?"
  wrong:
    - {answer: 3-4, because: "Against a facility, having no spotter costs nothing."}
    - {answer: 41-80, because: "Being near their base helps only against troops."}
