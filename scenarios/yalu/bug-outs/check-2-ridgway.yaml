format: 1
game: yalu
title: A new general
prompt: It is Jan II, and Ridgway has taken command. May the US 25th Division bug out?
turn: 7
ridgway: in-command
map:
  corners: [0101, 0705]
  terrain: {rough: [0201, 0302, 0303], mountain: [0101, 0301]}
units:
  - {id: US25, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: 79, side: Communist, nation: PVA, hex: 0303, cf: 4, army: 27}
questions:
  - {ask: bug-out, unit: US25, expect: {legal: false}}
exercise:
  key: legal
  rules: [18.3]
  hints:
    - Bug-outs belong to one stretch of the game.
  wrong:
    - {answer: true, because: There are no more bug-outs once Ridgway commands (18.3).}
