format: 1
game: yalu
title: Whose ground?
prompt: The US 9th, in rough ground, makes **defensive fire** at the 80th in the mountains. What is the modifier to the dice?
turn: 7
map:
  corners: [0101, 0604]
  terrain: {rough: [0402, 0403, 0202], mountain: [0302, 0301, 0201]}
units:
  - {id: 80, side: Communist, nation: PVA, hex: 0302, cf: 4, army: 27}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0402, cf: 3}
questions:
  - {ask: attack, attackers: [9/2], targets: [0302], kind: defensive-fire, expect: {drm: 1}}
exercise:
  key: drm
  rules: [10.2.4, 10.6.1]
  hints:
    - Use the target's hex, and the defensive-fire column.
  wrong:
    - {answer: 2, because: "A mountain gives +<chart terrain mountain assault=2> against an assault, but only +<chart terrain mountain defensive-fire=1> against defensive fire."}
    - {answer: 0, because: "The terrain that counts is the target's, and it is in the mountains."}
