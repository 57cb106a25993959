format: 1
game: yalu
title: A full hex
prompt: Only 0402 can be used against the ROK 7th. Move so that the units there would attack at **<from cf=4:1>**.
turn: 7
side: Communist
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {sea: [0103-0305, 0503-0705], rough: [0101, 0201, 0601]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 115, side: Communist, nation: PVA, hex: 0301, cf: 5, army: 39}
  - {id: C1, side: Communist, nation: PVA, type: conscript, hex: 0301, cf: 2}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
exercise:
  goal:
    - {ask: attack, attackers: [112, 113, 114, C1], targets: [0403], expect: {legal: true, column: "4:1"}}
  solution: [{do: move, units: [C1], hexes: [0302, 0402]}]
  rules: [7.1.1]
  explain: <from cf=17> against <from cf=4>. The conscript may travel alone during this phase, and takes no room when it arrives.
  hints:
    - You have <from cf=15> factors there and need <from cf=16>.
    - Which unit stacks free?
  wrong:
    - play: [{do: move, units: [115], hexes: [0302, 0402]}]
      because: Four divisions may stack only if they are one army (7.1.1).
