format: 1
game: forgotten-war
title: One port is enough
prompt: "This LST stands in a hex that has a small UN port already. May it become a port there too?"
date: 1950-09-15
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C07.04]
  terrain: {sea: [C01.01-C03.04], hills: [C07.04, C06.04]}
  places: {port-2t: [C04.02]}
units:
  - {id: LST, side: UN, nation: usn, hex: C04.02, type: lst, points: 1}
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C05.02, strength: 8, ar: 5, ma: 3}
questions:
  - {ask: land, units: [LST], as-port: true, expect: {legal: false}}
exercise:
  key: legal
  rules: [OCS 18.4]
  hints:
    - "Could it be used to enlarge a port?"
  wrong:
    - {answer: true, because: An LST becomes a port only on a coast that has none (OCS 18.4f).}
