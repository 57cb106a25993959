format: 1
game: inchon
title: A gun next to the enemy supports its own hex only, unless the Han lies between
map:
  corners: [0101, 0808]
  hexsides: {han: [0404/0405]}
units:
  - {id: x, side: NKPA, type: infantry, hex: 0404, cf: 4, pr: 3, ma: 8}
  - {id: a, side: UN, type: infantry, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: with, side: UN, type: artillery, hex: 0403, cf: 3, pr: 3, ma: 8, range: 6}
  - {id: apart, side: UN, type: artillery, hex: 0503, cf: 3, pr: 3, ma: 8, range: 6}
  - {id: across, side: UN, type: artillery, hex: 0405, cf: 3, pr: 3, ma: 8, range: 6}
questions:
  - {ask: attack, attackers: [a], targets: [0404], support: [with], expect: {legal: true, attack: 7}}
  - {ask: attack, attackers: [a], targets: [0404], support: [apart], expect: {legal: false, cites: 11.3B}}
  - {ask: attack, attackers: [a], targets: [0404], support: [across], expect: {legal: true, attack: 7}}
  - {ask: attack, attackers: [x], targets: [0403], defence-support: [apart], expect: {legal: false, cites: 11.3B}}
