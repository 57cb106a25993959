format: 1
game: forgotten-war
title: One mode at a time
prompt: "The 27th is DG, with its Move side up. Trains take units in Move Mode. May it ride to the village?"
date: 1950-09-15
map:
  corners: [C01.01, C07.03]
  routes: {rail: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02]]}
  places: {un-source: [C01.02], village: [C01.02, C06.02]}
units:
  - {id: 27/25, side: UN, nation: us, hex: C01.02, strength: 6, ar: 4, ma: 3, mode: move, marker: dg}
questions:
  - {ask: rail, units: [27/25], to: C06.02, expect: {legal: false}}
exercise:
  key: legal
  rules: [OCS 5.2]
  hints:
    - "Which mode is a unit in, when it has a marker?"
  wrong:
    - {answer: true, because: "It uses the values of its Move side, but its one mode is DG (OCS 5.2)."}
