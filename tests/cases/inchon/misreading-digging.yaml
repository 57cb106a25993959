game: inchon
title: Who may dig, and what a position adds
map: {corners: [0101, 0606], terrain: {urban: [0202]}, hexsides: {han: [0203/0204]}}
markers: {ip: [0505]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: town, side: NKPA, hex: 0202, cf: 5, pr: 3, ma: 8}
  - {id: bank, side: NKPA, hex: 0204, cf: 5, pr: 3, ma: 8, shocked: true}
  - {id: tanks, side: NKPA, type: armor, size: company, hex: 0601, cf: 2, pr: 3, ma: 12, steps: 1}
  - {id: 2/5, side: UN, type: marine, hex: 0504, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0505, cf: 5, pr: 3, ma: 8, oos: 2}
questions:
  - {ask: build, unit: town, expect: {legal: false}}
  - {ask: build, unit: bank, expect: {legal: true}}
  - {ask: build, unit: tanks, expect: {legal: false}}
  - {ask: attack, attackers: [2/5], targets: [0505], expect: {defence: 4, drm: -1}}
