format: 1
game: inchon
title: The causeway halves those who cross it, and nobody else
map:
  corners: [0101, 0808]
  hexsides: {causeway: [0403/0404]}
units:
  - {id: x, side: NKPA, type: infantry, hex: 0404, cf: 1, pr: 3, ma: 8}
  - {id: a, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: b, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: ashore, side: UN, type: infantry, hex: 0405, cf: 5, pr: 3, ma: 10}
questions:
  - {ask: attack, attackers: [a], targets: [0404], expect: {attack: 3, cites: 10.19.9}}
  - {ask: attack, attackers: [a, b], targets: [0404], expect: {attack: 7}}
  - {ask: attack, attackers: [a, ashore], targets: [0404], air: 5, expect: {attack: 13}}
