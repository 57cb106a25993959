game: inchon
title: Flak cancels air points, and anti-tank guns cancel combined arms
options: [17.4, 17.5]
map: {corners: [0101, 0909]}
units:
  - {id: flak, side: NKPA, type: anti-aircraft, hex: 0901, cf: 2}
  - {id: weak-flak, side: NKPA, type: anti-aircraft, hex: 0903, reduced: true}
  - {id: shocked-flak, side: NKPA, type: anti-aircraft, hex: 0905, shocked: true}
  - {id: scout, side: UN, hex: 0801, cf: 4}
  - {id: at, side: NKPA, type: anti-tank, hex: 0302, cf: 2}
  - {id: weak-at, side: NKPA, type: anti-tank, hex: 0304, cf: 2, reduced: true}
  - {id: shocked-at, side: NKPA, type: anti-tank, hex: 0403, cf: 4, shocked: true}
  - {id: foot, side: UN, hex: 0303, cf: 2}
  - {id: a, side: UN, type: armor, size: company, hex: 0303, cf: 2}
  - {id: b, side: UN, type: armor, size: company, hex: 0303, cf: 2, reduced: true}
  - {id: c, side: UN, type: armor, size: company, hex: 0303, cf: 2, reduced: true}
questions:
  - {ask: bombard, target: 0901, air: 13, expect: {legal: true, factors: 10, cites: 17.4}}
  - {ask: bombard, target: 0901, air: 12, expect: {legal: false, factors: 9}}
  - {ask: bombard, target: 0903, air: 12, expect: {legal: true, factors: 10}}
  - {ask: bombard, target: 0905, air: 10, expect: {factors: 10}}
  - {ask: attack, attackers: [scout], targets: [0901], air: 5, expect: {attack: 6}}
  - {ask: attack, attackers: [scout], targets: [0901], air: 2, expect: {attack: 4}}
  - {ask: attack, attackers: [foot, a], targets: [0302], expect: {attack: 4, column: "2:1", cites: [17.5A, 17.5B]}}
  - {ask: attack, attackers: [foot, b, c], targets: [0302], expect: {column: "3:1"}}
  - {ask: attack, attackers: [foot, a, b], targets: [0302], expect: {column: "4:1"}}
  - {ask: attack, attackers: [foot, a], targets: [0304], expect: {column: "3:1"}}
  - {ask: attack, attackers: [foot, b], targets: [0304], expect: {column: "2:1"}}
  - {ask: attack, attackers: [foot, a], targets: [0403], expect: {column: "3:1", cites: 17.5C}}
  - {ask: attack, attackers: [at], targets: [0303], expect: {cites: 17.5A}}
