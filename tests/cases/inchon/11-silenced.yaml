format: 1
game: inchon
title: A gun that has fired, is shocked or is out of supply cannot fire
map:
  corners: [0101, 0808]
  terrain: {deep-sea: [0101]}
units:
  - {id: x, side: NKPA, type: infantry, hex: 0404, cf: 4, pr: 3, ma: 8}
  - {id: a, side: UN, type: infantry, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: fired, side: UN, type: artillery, hex: 0401, cf: 10, pr: 3, ma: 8, range: 6, fired: true}
  - {id: shaken, side: UN, type: artillery, hex: 0401, cf: 10, pr: 3, ma: 8, range: 6, shocked: true}
  - {id: hungry, side: UN, type: artillery, hex: 0401, cf: 10, pr: 3, ma: 8, range: 6, oos: 1}
  - {id: Toledo, side: UN, type: ca, hex: 0101, cf: 10, range: 15, fired: true}
questions:
  - {ask: attack, attackers: [a], targets: [0404], support: [fired], expect: {legal: false, cites: 11.1}}
  - {ask: attack, attackers: [a], targets: [0404], support: [shaken], expect: {legal: false, cites: 11.7B}}
  - {ask: attack, attackers: [a], targets: [0404], support: [hungry], expect: {legal: false, cites: 11.9}}
  - {ask: attack, attackers: [a], targets: [0404], support: [Toledo], expect: {legal: false, cites: 11.8A}}
  - {ask: bombard, target: 0404, support: [fired], expect: {legal: false, cites: 11.1}}
  - {ask: bombard, target: 0404, support: [shaken], expect: {legal: false, cites: 11.7B}}
  - {ask: bombard, target: 0404, support: [hungry], expect: {legal: false, cites: 11.9}}
  - {ask: bombard, target: 0404, support: [a], air: 10, expect: {legal: false}}
