format: 1
game: forgotten-war
title: Four ways back
show: [communist-zones]
map:
  corners: [C01.01, C08.06]
  terrain: {hills: [C01.06, C02.06, C07.01, C08.01], low-hills: [C06.01, C08.06]}
units:
  - {id: CCF 58, side: Communist, nation: china, hex: C02.03, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: CCF 59, side: Communist, nation: china, hex: C04.05, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: 9/2, side: UN, nation: us, hex: C03.03, strength: 6, ar: 3, ma: 3}
  - {id: 38/2, side: UN, nation: us, hex: C05.05, strength: 6, ar: 3, ma: 3, marker: dg}
  - {id: CCF 60, side: Communist, nation: china, hex: C07.05, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: CCF 77, side: Communist, nation: china, hex: C03.01, size: division, steps: 3, strength: 10, ar: 2, ma: 3, mode: move}
script:
  - say: One hex back, to clear ground, does no harm.
    question: {ask: retreat, unit: 9/2, path: [C04.03], expect: {legal: true, dg: false}}
  - say: A **second hex** makes it DG, along with any friends there (OCS 9.12a). Until its own Clean Up it has half its strength and MP, and 1 less action rating.
    question: {ask: retreat, unit: 9/2, path: [C04.03, C05.03], expect: {legal: true, dg: true}}
  - predict: The 38th is DG already. What if it retreats into an enemy zone?
    units: [38/2]
    hexes: [C06.04]
    options:
      - {text: "Nothing: it cannot be DG twice", because: "A second DG usually adds nothing, but this is the exception."}
      - {text: It loses a step, right: true}
    say: A zone makes a unit DG, or costs a step if it is DG already (OCS 9.12e). Friends in the hex do not help. So surround the enemy, shell it, and then attack.
    question: {ask: retreat, unit: 38/2, path: [C06.04], expect: {steps: 1}}
  - say: There is no retreat through enemy combat units or barred terrain. A unit may take extra hexes to get round them, but with no way at all it is eliminated.
    question: {ask: retreat, unit: 9/2, path: [C03.02, C03.01], expect: {open: false}}
