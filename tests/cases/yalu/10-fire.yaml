format: 1
game: yalu
title: Odds, halvings and modifiers
ridgway: inspiring
map:
  corners: [0101, 1208]
  terrain: {mountain: [0404], sea: [0101-0108]}
units:
  - {id: five, side: UN, nation: ROK, size: regiment, hex: 0404, cf: 5}
  - {id: us, side: UN, size: regiment, hex: 0404, cf: 7}
  - {id: guns, side: UN, type: artillery, hex: 0404, cf: 2}
  - {id: tank, side: UN, type: tank, hex: 0505, cf: 1}
  - {id: bb, side: UN, type: bb, hex: 0104, cf: 3}
  - {id: fourteen, side: Communist, hex: 0403, cf: 14}
  - {id: small, side: Communist, hex: 0403, cf: 5}
  - {id: cut, side: Communist, hex: 0504, cf: 5, isolated: true}
  - {id: shore, side: Communist, hex: 0204, cf: 1}
questions:
  - {ask: attack, attackers: [fourteen], targets: [0404], defenders: [five], expect: {column: 2:1, drm: 2, cites: [10.1.3, 10.2.1]}}
  - {ask: attack, attackers: [small], targets: [0404], defenders: [us], expect: {column: 1:2, drm: 3, cites: 18.2}}
  - {ask: attack, attackers: [fourteen, small], targets: [0404], expect: {defence: 12, column: 3:2, drm: 3}}
  - {ask: attack, attackers: [cut], targets: [0404], defenders: [five], kind: unsupplied, expect: {attack: 5/4, asp: 0, cites: [5.2.2, 11.4.3, 10.5.5]}}
  - {ask: attack, attackers: [cut], targets: [0404], kind: human-wave, expect: {attack: 5, cites: [10.9.2, 10.9.3]}}
  - {ask: attack, attackers: [fourteen], targets: [0404], surprised: [five], expect: {drm: 3, cites: 19.1.6}}
  - {ask: attack, attackers: [fourteen], targets: [0404], defenders: [guns], expect: {legal: false, cites: 12.1.6}}
  - {ask: attack, attackers: [cut], targets: [0404, 0505], expect: {legal: false, cites: 10.1.4}}
  - {ask: attack, attackers: [shore], targets: [0104], expect: {legal: false, cites: 12.1.8}}
  - {ask: attack, attackers: [us], targets: [0403], kind: human-wave, expect: {legal: false, cites: 10.4.2}}
  - {ask: attack, attackers: [us], targets: [0403], support: [tank], expect: {legal: false, cites: 12.1.2}}
  - {ask: attack, attackers: [us], targets: [0403], support: [guns], air: 2, expect: {legal: true, drm: -3, cites: [12.1.4, 12.3.3, 10.2.3]}}
  - {ask: attack, attackers: [us], targets: [0504], kind: defensive-fire, support: [bb], expect: {defence: 5/2, drm: -3, cites: 12.2.2}}
  - {ask: attack, attackers: [us], targets: [0403], kind: defensive-fire, against: human-wave, expect: {legal: true, defence: 19, cites: 18.3}}
  - {ask: attack, attackers: [five], targets: [0403], kind: defensive-fire, against: human-wave, expect: {legal: false, cites: 10.9.4}}
  - {ask: attack, attackers: [small], targets: [0404], kind: defensive-fire, expect: {legal: true, drm: 1, asp: 0}}
  - {ask: attack, attackers: [small], targets: [0404], kind: defensive-fire, artillery: 2, expect: {legal: false, cites: [10.6.3, 11.5.2]}}
  - {ask: surprise, unit: small, expect: {chance: 0}}
  - {ask: asp, hex: 0404, expect: {asp: 1}}
  - {ask: bombard, target: 0403, support: [guns], air: 2, expect: {legal: true, factors: 4, cites: 13.5.2}}
