format: 1
game: forgotten-war
title: Through the line
prompt: The Chinese have <from ma=3> MP. Can they walk between the two regiments, along the arrow?
map:
  corners: [C01.01, C06.05]
  terrain: {hills: [C02.03, C03.03, C03.04, C03.02], low-hills: [C04.03, C05.03]}
units:
  - {id: CCF 58, side: Communist, nation: china, hex: C02.03, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: 9/2, side: UN, nation: us, hex: C03.04, strength: 6, ar: 3, ma: 3}
  - {id: 38/2, side: UN, nation: us, hex: C03.02, strength: 6, ar: 3, ma: 3}
questions:
  - {ask: move, unit: CCF 58, path: [C03.03, C04.03, C05.03], expect: {legal: true, cost: 3}}
exercise:
  key: legal
  rules: [OCS 4.5, OCS 6.2]
  explain: They can, at <from terrain=1> MP a hex. Whether supply can follow them is another matter.
  hints:
    - Which kind of movement does a zone affect?
  wrong:
    - {answer: false, because: "Leg movement ignores zones, even from one straight into another (OCS 4.5)."}
