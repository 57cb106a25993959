format: 1
game: yalu
title: Porters at the gap
prompt: The railroad from the west edge is the 112th's only way to supply, and it is broken in 0302. Is the 112th in supply?
turn: 7
side: Communist
phase: supply
markers: {rail-break: [0302]}
map:
  corners: [0101, 1204]
  routes: {rail: [[0102, 0202, 0302, 0402, 0502, 0602, 0702, 0802, 0902, 1002]]}
  terrain: {sea: [0101-1201], rough: [0704, 0804], mountain: [0904]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 1103, cf: 5, army: 38}
questions:
  - {ask: supply, unit: 112, expect: {supplied: true}}
exercise:
  key: supplied
  rules: [13.7.5]
  hints:
    - What does a Rail Break stop?
  wrong:
    - answer: false
      because: Bomb damage stops trains, but never a supply line (13.7.5).
