format: 1
game: yalu
title: Half awake
turn: 1
free: true
map:
  corners: [0101, 0705]
  terrain: {mountain: [0403, 0503, 0502, 0601], rough: [0402, 0303, 0302, 0504, 0201]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 27BC, side: UN, nation: UK, size: brigade, hex: 0403, cf: 3}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4, surprised: true}
script:
  - predict: The ROK 7th is surprised, and the British are not. The Chinese fire on both together. Does the mountain count?
    options:
      - {text: "Yes, in full", right: true}
      - {text: "No", because: That needs every target to be surprised.}
    say: One alert unit among the targets keeps the whole modifier (19.1.6).
    question: {ask: attack, attackers: [112, 113, 114], targets: [0403], expect: {drm: 2}}
  - say: The British do not wake their neighbours, though. The 7th still may not fire.
    question: {ask: attack, attackers: [ROK7], targets: [0402], kind: defensive-fire, expect: {legal: false}}
  - say: Singled out, the 7th has no cover at all.
    question: {ask: attack, attackers: [112, 113, 114], targets: [0403], defenders: [ROK7], expect: {drm: 0}}
