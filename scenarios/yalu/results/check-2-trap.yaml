format: 1
game: yalu
title: Shut the door
prompt: The 38th Army is ready to attack. Move NK5 so that the ROK 7th has **no retreat**.
side: Communist
phase: movement
phases: 1
map:
  corners: [0101, 0706]
  terrain: {rough: [0302, 0202, 0601], mountain: [0101, 0201]}
units:
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0701, cf: 2}
exercise:
  goal:
    - {ask: retreats, unit: ROK7, expect: {hexes: []}}
  solution: [{do: move, units: [NK5], hexes: [0702, 0703, 0603, 0504]}]
  rules: [8.3.3, 10.3.5]
  explain: NK5 need not even attack. Its zone turns every NR into a kill.
  hints:
    - The army's zone covers one side. Stand on the opposite one.
  wrong:
    - play: [{do: move, units: [NK5], hexes: [0702, 0602, 0503]}]
      because: From there your zone misses 0404, and the ROK division slips out to the south.
