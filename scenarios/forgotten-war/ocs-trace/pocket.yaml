format: 1
game: forgotten-war
title: Eat or starve
side: Communist
phase: supply
phases: 3
map:
  corners: [C01.01, C10.05]
  ground: hills
  terrain: {mountain: [C03.01-C03.05], open: [C01.03, C02.03, C05.03], rough: [C07.01-C07.05, C08.01-C08.05]}
  routes: {road: [[C01.03, C02.03, C03.03, C04.03, C05.03, C06.03]]}
  places: {communist-source: [C01.03]}
units:
  - {id: 7/1Mar, side: UN, nation: usmc, hex: C03.03, strength: 8, ar: 5, ma: 3}
  - {id: NK 9, side: Communist, nation: nk, hex: C05.03, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: Dump, side: Communist, nation: nk, hex: C06.03, type: supply, sp: 3/4}
  - {id: NK 2, side: Communist, nation: nk, hex: C10.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
script:
  - say: The Marines hold the only pass, and neither division can trace. The 9th can reach a dump of 3T. The 2nd can reach nothing.
    question: {ask: cut-off, side: Communist, expect: {hexes: [C05.03, C10.02]}}
  - predict: The 9th may **eat off the map**, at 1T for each 2 RE. It is 3 RE. What does it pay?
    options:
      - {text: 1T, because: Any part of 2 RE costs a whole token.}
      - {text: 2T, right: true}
      - {text: 3T, because: That is what it would pay to attack.}
    say: 1½ rounds up to 2T (OCS 12.6c). The 9th is in full supply for a turn. Eating is never compulsory.
    play: [{do: eat, units: [NK 9]}]
  - say: The 2nd is marked **out of supply**, or OOS, and rolls two dice for attrition at once. At action rating <from ar=3>, a 7 costs one step (OCS 12.8).
    play: [{roll: 7}]
  - say: It now has no zone, and half its strength, even if supply for a battle turns up. Without that it would be halved again (OCS 9.5). The marker stays until one of its own Supply Phases finds it fed.
    question: {ask: unit, unit: NK 2, expect: {oos: true, zoc: false, defence: 6, steps: 2}}
