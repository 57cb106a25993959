format: 1
game: forgotten-war
title: Into friendly arms
prompt: The 9th retreats one hex, to join the 23rd in a Chinese zone. Does it become DG?
show: [communist-zones]
map:
  corners: [C01.01, C06.04]
  terrain: {hills: [C01.04, C02.04, C06.04]}
units:
  - {id: CCF 58, side: Communist, nation: china, hex: C02.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: CCF 59, side: Communist, nation: china, hex: C05.03, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: 9/2, side: UN, nation: us, hex: C03.02, strength: 6, ar: 3, ma: 3}
  - {id: 23/2, side: UN, nation: us, hex: C04.02, strength: 6, ar: 3, ma: 3}
questions:
  - {ask: retreat, unit: 9/2, path: [C04.02], expect: {dg: true}}
exercise:
  key: dg
  rules: [OCS 9.12e]
  explain: It does, and so does the 23rd.
  hints:
    - Friends negate a zone for trucks and for supply. Is this one of those?
  wrong:
    - {answer: false, because: A zone is never negated for a retreat (OCS 9.12e).}
