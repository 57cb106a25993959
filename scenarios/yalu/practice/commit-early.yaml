format: 1
game: yalu
title: Before the reply
prompt: The US 2nd will attack the 112th, and wants its artillery's help. When must the UN say so?
turn: 7
side: UN
phase: designation
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0403, cf: 2}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
exercise:
  options:
    - {text: After seeing the assault roll, because: Support is never added after a roll (10.5.6).}
    - {text: "Now, as attacks are designated", right: true}
    - {text: After the Communist defensive fire, because: Support for an attack is committed before that fire (10.5.6).}
  solution: [{do: attack, units: [US2], hexes: [0402]}, {do: support, units: [ART1], hexes: [0402]}]
  rules: [10.5.6]
  hints:
    - The Chinese fire in between.
