format: 1
game: inchon
title: A gun needs the range to just one of the hexes attacked
map:
  corners: [0101, 0808]
units:
  - {id: gun, side: UN, type: artillery, hex: 0401, cf: 3, pr: 3, ma: 8, range: 3}
  - {id: a, side: UN, type: infantry, hex: 0503, cf: 4, pr: 3, ma: 8, service: rok}
  - {id: x, side: NKPA, type: infantry, hex: 0404, cf: 2, pr: 3, ma: 8}
  - {id: y, side: NKPA, type: infantry, hex: 0504, cf: 2, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [a], targets: [0404, 0504], support: [gun], expect: {legal: true, attack: 7}}
  - {ask: attack, attackers: [a], targets: [0504], support: [gun], expect: {legal: false, cites: 11.2A}}
