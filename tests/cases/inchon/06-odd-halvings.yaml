format: 1
game: inchon
title: Factors are added within a hex before they are halved
map:
  corners: [0101, 0808]
units:
  - {id: x, side: NKPA, type: infantry, hex: 0404, cf: 4, pr: 3, ma: 8}
  - {id: a, side: UN, type: infantry, hex: 0403, cf: 5, pr: 3, ma: 8, oos: 1}
  - {id: b, side: UN, type: infantry, hex: 0403, cf: 3, pr: 3, ma: 8, oos: 2}
  - {id: fed, side: UN, type: infantry, hex: 0403, cf: 3, pr: 3, ma: 8}
  - {id: apart, side: UN, type: infantry, hex: 0503, cf: 3, pr: 3, ma: 8, oos: 1}
  - {id: twice, side: UN, type: infantry, hex: 0503, cf: 7, pr: 3, ma: 8, oos: 1, shocked: true}
  - {id: twice-too, side: UN, type: infantry, hex: 0503, cf: 5, pr: 3, ma: 8, oos: 1, shocked: true}
questions:
  - {ask: attack, attackers: [a, b], targets: [0404], expect: {attack: 4, cites: 6.8B}}
  - {ask: attack, attackers: [a, b, fed], targets: [0404], expect: {attack: 7}}
  - {ask: attack, attackers: [a, apart], targets: [0404], expect: {attack: 3}}
  - {ask: attack, attackers: [twice], targets: [0404], expect: {attack: 1}}
  - {ask: attack, attackers: [twice, twice-too, apart], targets: [0404], expect: {attack: 4}}
