format: 1
game: forgotten-war
title: The ten worked examples of the series rules, each in a column of its own
map:
  corners: [B01.01, B62.08]
  terrain: {hills: [B45.03, B50.02]}
markers: {hedgehog-1: [B45.03]}
units:
  # 1
  - {id: 1a, side: UN, hex: B01.01, strength: 2.5}
  - {id: 1b, side: UN, hex: B01.01, strength: 3.25}
  - {id: 1c, side: UN, hex: B01.01, strength: 4}
  - {id: 1d, side: Communist, hex: B01.02, strength: 2}
  - {id: 1e, side: UN, hex: B04.01, strength: 15}
  - {id: 1f, side: Communist, hex: B04.02, strength: 6}
  - {id: 1g, side: UN, hex: B07.01, strength: 1}
  - {id: 1h, side: Communist, hex: B07.02, strength: 12}
  # 2 and 3
  - {id: 2a, side: UN, hex: B10.01, strength: 4, ar: 5}
  - {id: 2b, side: Communist, hex: B10.02, strength: 1, ar: 0}
  - {id: 3a, side: UN, hex: B13.01, strength: 4, ar: 0}
  - {id: 3b, side: Communist, hex: B13.02, strength: 1, ar: 5}
  # 4 and 5
  - {id: 4a, side: UN, hex: B16.01, strength: 17, ar: 5}
  - {id: 4b, side: Communist, hex: B16.02, strength: 20, ar: 3, marker: dg}
  - {id: 5a, side: UN, hex: B19.01, type: tank, strength: 8, ar: 5, fuelled: true}
  - {id: 5b, side: UN, hex: B19.01, type: mechanized, strength: 6, ar: 5, fuelled: true}
  - {id: 5c, side: Communist, hex: B19.02, type: anti-tank, strength: 7, ar: 3, marker: dg}
  # 6
  - {id: 6a, side: UN, hex: B22.01, strength: 14, steps: 3, lost: 1}
  - {id: 6b, side: UN, hex: B22.01, strength: 14, steps: 3, lost: 2}
  # 7
  - {id: 7a, side: Communist, hex: B25.08, type: truck, points: 3, sp: 3}
  - {id: 7b, side: Communist, hex: B25.08, type: supply, sp: 9}
  # 8 and 9
  - {id: 8a, side: UN, hex: B45.01, type: artillery, strength: 16, range: 3}
  - {id: 8b, side: UN, hex: B45.02}
  - {id: 8c, side: UN, hex: B45.01, type: supply, sp: 1}
  - {id: 8d, side: Communist, hex: B45.03, steps: 3}
  - {id: 8e, side: Communist, hex: B45.03, steps: 3}
  - {id: 8f, side: Communist, hex: B45.03, steps: 2}
  - {id: 9a, side: UN, hex: B30.01, type: aircraft, strength: 20, range: 60}
  - {id: 9b, side: Communist, hex: B50.02}
  # 10
  - {id: 10a, side: UN, hex: B36.08, steps: 3}
  - {id: 10b, side: UN, hex: B36.08, steps: 3}
  - {id: 10c, side: UN, hex: B36.08, size: battalion}
  - {id: 10d, side: UN, hex: B60.08}
  - {id: 10e, side: UN, hex: B60.08}
  - {id: 10f, side: UN, hex: B60.08}
  - {id: 10g, side: UN, hex: B60.08, steps: 3}
  - {id: 10h, side: UN, hex: B60.08, type: supply, sp: 1/4}
questions:
  - {ask: attack, attackers: [1a, 1b, 1c], targets: B01.02, expect: {odds: 5:1, cites: OCS 9.7}}
  - {ask: attack, attackers: 1e, targets: B04.02, expect: {odds: 3:1}}
  - {ask: attack, attackers: 1g, targets: B07.02, surprise: 12, shift: 6, expect: {odds: 1:12, column: 3:1, cites: OCS 9.1g}}
  - {ask: attack, attackers: 2a, targets: B10.02, overrun: true, surprise: 8, shift: 3, roll: 7, expect: {odds: 4:1, column: 9:1, result: Ae3 DL2o2 DG}}
  - {ask: attack, attackers: 2a, targets: B10.02, overrun: true, roll: 7, expect: {result: Ae4 DL1o2}}
  - {ask: attack, attackers: 3a, targets: B13.02, overrun: true, surprise: 10, shift: 6, roll: 7, expect: {column: 1:4, result: AL2}}
  - {ask: attack, attackers: 3a, targets: B13.02, overrun: true, roll: 7, expect: {result: AL1o1 Do1}}
  - {ask: attack, attackers: 4a, targets: B16.02, surprise: 8, shift: 2, roll: 3, expect: {attack: 17, defence: 10, odds: 2:1, drm: 3, column: 4:1, result: Ao1 Do1}}
  - {ask: attack, attackers: [5a, 5b], targets: B19.02, overrun: true, expect: {attack: 21, defence: 7/2, odds: 6:1, column: 5:1, cites: OCS 9.4e}}
  - {ask: attack, attackers: [5a, 5b], targets: B19.02, overrun: true, surprise: 6, shift: 2, roll: 4, expect: {column: 9:1, result: Ao1 e4 DL1o2}}
  - {ask: unit, unit: 6a, expect: {attack: 7, defence: 14, cites: OCS 9.11d}}
  - {ask: unit, unit: 6b, expect: {attack: 7, defence: 7, steps: 1}}
  - {ask: capture, unit: 7a, roll: 3, expect: {points: 1, tokens: 3, left: 9}}
  - {ask: capture, unit: 7b, roll: 5, expect: {tokens: 18, left: 18}}
  - {ask: barrage, units: 8a, target: B45.03, roll: 8, expect: {tokens: 3, shift: 2, column: 25-40, result: 1/2}}
  - {ask: barrage, units: 9a, target: B50.02, roll: 10, expect: {shift: -5, column: 2, result: DG, spotted: false}}
  - {ask: eat, units: [10a, 10b, 10c], expect: {tokens: 4}}
  - {ask: combat-supply, units: [10d, 10e, 10f], expect: {tokens: 1, internals: [10e, 10f]}}
  - {ask: combat-supply, units: 10g, expect: {tokens: 1, internals: 10g, cites: OCS 12.10h}}
