format: 1
game: yalu
title: When the UN attacks
prompt: Ridgway's second die was a 3. The US 2nd attacks from clear ground, and the 112th fires on it in defence. What is the modifier?
turn: 7
ridgway: inspiring
map:
  corners: [0101, 0605]
  terrain: {rough: [0302, 0201, 0401]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0303, cf: 10}
questions:
  - {ask: attack, attackers: [112], targets: [0303], kind: defensive-fire, expect: {drm: 0}}
exercise:
  key: drm
  rules: [18.2]
  hints:
    - Which kind of Communist fire does his modifier cover?
  wrong:
    - answer: 1
      because: The +1 is for Communist attacks, never for their defensive fire (18.2).
