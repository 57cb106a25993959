format: 1
game: yalu
title: Shells for the defence?
prompt: The US 2nd is attacking, and the Communists have 8 ASP. May they spend 2 on artillery for the 112th's defensive fire?
turn: 7
side: UN
phase: defensive-fire
asp: 8
attacks: [{hexes: [0402], units: [US2], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
questions:
  - {ask: attack, attackers: [112], targets: [0403], kind: defensive-fire, artillery: 2, expect: {legal: false}}
exercise:
  key: legal
  rules: [10.6.3, 11.5.2, 11.5]
  hints:
    - What kind of fire is Communist artillery bought for?
  wrong:
    - answer: true
      because: Communist artillery helps only Communist attacks (10.6.3).
