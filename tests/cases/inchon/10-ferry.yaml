format: 1
game: inchon
title: One US battalion attacks through a ferry, at half strength
map:
  corners: [0101, 0808]
  hexsides: {un-ferry: [0403/0404, 0404/0503]}
units:
  - {id: x, side: NKPA, type: infantry, hex: 0404, cf: 1, pr: 3, ma: 8}
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: rok, side: UN, type: marine, hex: 0403, cf: 4, pr: 3, ma: 10, service: rok}
  - {id: hungry, side: UN, type: infantry, hex: 0503, cf: 7, pr: 3, ma: 10, oos: 1}
  - {id: tank, side: UN, type: armor, hex: 0503, cf: 4, pr: 3, ma: 10}
  - {id: ashore, side: UN, type: infantry, hex: 0405, cf: 5, pr: 3, ma: 10}
questions:
  - {ask: attack, attackers: [1/5], targets: [0404], expect: {legal: true, attack: 3, cites: 10.19.8}}
  - {ask: attack, attackers: [1/5, 2/5], targets: [0404], expect: {legal: false, cites: 9.8D}}
  - {ask: attack, attackers: [hungry], targets: [0404], expect: {attack: 1}}
  - {ask: attack, attackers: [1/5, hungry, ashore], targets: [0404], expect: {legal: true, attack: 9}}
  - {ask: attack, attackers: [rok], targets: [0404], expect: {legal: false, cites: 10.19.8}}
  - {ask: attack, attackers: [tank], targets: [0404], expect: {legal: false, cites: 10.19.8}}
  - {ask: attack, attackers: [x], targets: [0403], expect: {legal: false, cites: 10.19.8}}
