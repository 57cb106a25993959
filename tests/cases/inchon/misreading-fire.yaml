format: 1
game: inchon
title: Which guns may fire, and what shock does
map:
  terrain: {hill: [0503], deep-sea: [0101]}
units:
  - {id: red, side: NKPA, hex: 0505, cf: 4, pr: 3}
  - {id: three-off, side: UN, type: artillery, hex: 0502, cf: 3, range: 3}
  - {id: four-off, side: UN, type: artillery, hex: 0501, cf: 3, range: 3}
  - {id: hungry, side: UN, type: artillery, hex: 0305, cf: 3, range: 9, oos: 1}
  - {id: shaken, side: UN, type: artillery, hex: 0305, cf: 3, range: 9, shocked: true}
  - {id: engaged, side: UN, type: artillery, hex: 0605, cf: 3, range: 9}
  - {id: ship, side: UN, type: dd, hex: 0101, cf: 4, range: 15}
  - {id: a, side: UN, hex: 0504, cf: 7}
  - {id: lone, side: NKPA, type: artillery, hex: 0808, cf: 3}
  - {id: b, side: UN, hex: 0807, cf: 7}
  - {id: dazed, side: NKPA, hex: 0208, cf: 8, pr: 3, shocked: true}
  - {id: c, side: UN, hex: 0207, cf: 8, pr: 3, shocked: true, oos: 1}
  - {id: d, side: UN, hex: 0207, cf: 8, pr: 3}
questions:
  - {ask: bombard, target: 0505, support: [three-off], air: 10, expect: {legal: true}} # 11.2D, 11.3F
  - {ask: bombard, target: 0505, support: [four-off], air: 10, expect: {legal: false}}
  - {ask: bombard, target: 0505, support: [hungry], air: 10, expect: {legal: false}} # 11.9
  - {ask: bombard, target: 0505, support: [shaken], air: 10, expect: {legal: false}} # 11.7B
  - {ask: bombard, target: 0505, air: 9, expect: {legal: false}} # 11.6
  - {ask: bombard, target: 0505, air: 10, expect: {legal: true}}
  - {ask: bombard, target: 0505, air: 14, expect: {drm: 0, shock: {red: 1/2}}} # 11.5: a 4, 5 or 6
  - {ask: bombard, target: 0505, support: [ship], air: 6, expect: {drm: 0}} # 11.8B
  - {ask: attack, attackers: [a], targets: [0505], support: [engaged], expect: {legal: false}} # 11.3B
  - {ask: attack, attackers: [b], targets: [0808], expect: {defence: 1}} # 11.3C
  - {ask: attack, attackers: [c], targets: [0208], expect: {attack: 2, defence: 4}} # 11.7A
  - {ask: attack, attackers: [d], targets: [0208], expect: {drm: -1}}
