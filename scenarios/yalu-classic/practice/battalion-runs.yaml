format: 1
game: yalu-classic
title: A battalion runs
prompt: It is January. May this US battalion bug out?
turn: 7
side: Communist
phase: bug-out
map:
  corners: [0101, 0706]
  terrain: {sea: [0101-0206, 0601-0706], rough: [0301, 0501]}
units:
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0402, cf: 1}
  - {id: 112, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
questions:
  - {ask: bug-out, unit: 1/9/2, expect: {legal: true}}
exercise:
  key: legal
  rules: [24]
  hints:
    - Classic bars only two kinds of unit.
  wrong:
    - answer: false
      because: In Classic a unit of any size may bug out (§24).
