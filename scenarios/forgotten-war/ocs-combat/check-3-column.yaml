format: 1
game: forgotten-war
title: Between columns
prompt: It is <from strength=20> against <from strength=4> in hills. The Close line has columns for <from combat-odds=3:1>, <from combat-odds=4:1>, <from combat-odds=6:1> and <from combat-odds=8:1>. Which is used?
map:
  corners: [C01.01, C04.03]
  terrain: {hills: [C03.02, C04.02, C04.03]}
units:
  - {id: CCF 78, side: Communist, nation: china, hex: C02.02, size: division, steps: 3, strength: 10, ar: 2, ma: 3}
  - {id: CCF 77, side: Communist, nation: china, hex: C02.01, size: division, steps: 3, strength: 10, ar: 2, ma: 3}
  - {id: 7/6, side: UN, nation: rok, hex: C03.02, strength: 4, ar: 3, ma: 3}
questions:
  - {ask: attack, attackers: [CCF 78, CCF 77], targets: [C03.02], expect: {column: "4:1"}}
exercise:
  key: column
  rules: [OCS 9.7]
  hints:
    - You round the ratio, but you must reach a column to use it.
  wrong:
    - {answer: "6:1", because: "<from strength=5:1> falls short of that column (OCS 9.7)."}
    - {answer: "5:1", because: "Those are the odds, but the Close line has no such column."}
