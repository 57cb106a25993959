format: 1
game: forgotten-war
title: A guarded line
prompt: The 35th stands on the railway, in an enemy zone. Can a train take 1 SP through it to the village?
date: 1950-09-15
show: [communist-zones]
map:
  corners: [C01.01, C09.04]
  ground: hills
  terrain: {sea: [C01.01-C01.04]}
  routes: {rail: [[C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02]]}
  places: {port-2sp: [C02.02], village: [C09.02]}
units:
  - {id: Dump, side: UN, nation: us, hex: C02.02, type: supply, sp: 1}
  - {id: 35/25, side: UN, nation: us, hex: C06.02, strength: 6, ar: 3, ma: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C06.03, strength: 5, ar: 3, ma: 3}
questions:
  - {ask: rail, units: [Dump], to: C09.02, expect: {legal: false}}
exercise:
  key: legal
  rules: [OCS 13.3]
  explain: Trace gets through, and so would a truck. A train does not.
  hints:
    - A friend negates only some of a zone's effects.
  wrong:
    - {answer: true, because: "Negation helps trace, but never rail cargo (OCS 13.3e)."}
