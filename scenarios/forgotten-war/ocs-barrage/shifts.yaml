format: 1
game: forgotten-war
title: One battery, four targets
map:
  corners: [C01.01, C07.05]
  terrain: {hills: [C05.04, C05.05, C06.05]}
markers: {hedgehog-1: [C05.04]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.03, type: supply, sp: 2}
  - {id: Art/24, side: UN, nation: us, hex: C03.03, type: artillery, strength: 20, ar: 1, ma: 3, range: 3}
  - {id: 19/24, side: UN, nation: us, hex: C04.03, strength: 5, ar: 2, ma: 3}
  - {id: CCF 58, side: Communist, nation: china, hex: C05.03, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: CCF 59, side: Communist, nation: china, hex: C04.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: CCF 60, side: Communist, nation: china, hex: C04.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C05.04, strength: 5, ar: 3, ma: 3}
  - {id: CCF 77, side: Communist, nation: china, hex: C06.02, size: division, steps: 3, strength: 10, ar: 2, ma: 3}
script:
  - say: "One division, in the open and spotted, is the plain case: no shift (OCS 10.0a). A division never counts as more than 3 RE."
    question: {ask: barrage, units: [Art/24], target: C05.03, expect: {shift: 0, column: 17-24, tokens: 3}}
  - say: Crowds suffer. Over 3, 4, 5 and 6 RE shift 1, 2, 3 and 4 columns right. These 6 RE shift **3**. A unit in Strat Mode would add 3 more.
    question: {ask: barrage, units: [Art/24], target: C04.02, expect: {shift: 3, column: 69-116, tokens: 3}}
  - say: "A lone regiment shifts one left. So do hills, and so does a hedgehog: **3 left** in all."
    question: {ask: barrage, units: [Art/24], target: C05.04, expect: {shift: -3, column: 5-7}}
  - predict: With no spotter, the column goes 3 left, to 5–7. That column's price is 2T. What do the guns pay?
    hexes: [C06.02]
    options:
      - {text: 2T, because: The shells are fired whether they hit or not.}
      - {text: 3T, right: true}
    say: The price is always that of the column **before** shifts (OCS 10.1).
    question: {ask: barrage, units: [Art/24], target: C06.02, expect: {shift: -3, spotted: false, tokens: 3}}
