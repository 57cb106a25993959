format: 1
game: yalu
title: Into the wave?
prompt: May the 112th and the conscript make a human wave attack together?
turn: 7
map:
  corners: [0101, 0605]
  terrain: {rough: [0101, 0201, 0303, 0601]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: C1, side: Communist, nation: PVA, type: conscript, hex: 0302, cf: 2}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0303, cf: 3}
questions:
  - {ask: attack, attackers: [112, C1], targets: [0303], kind: human-wave, expect: {legal: false}}
exercise:
  key: legal
  rules: [10.9.5]
  hints:
    - It would be a free doubling for a unit that is lost anyway.
  wrong:
    - answer: true
      because: Conscripts never take part in a human wave (10.9.5).
