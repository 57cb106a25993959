format: 1
game: yalu
title: Bugles in the night
turn: 1
side: Communist
phase: designation
phases: 3
air: 0
map:
  corners: [0101, 0706]
  terrain: {mountain: [0403, 0503, 0502, 0601], rough: [0402, 0303, 0302, 0504, 0201]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
script:
  - say: The 38th Army will attack at <from cf=3:1>. Normally the ROK 7th would fire first, and its mountain would add <chart terrain mountain assault=2> to the assault roll.
    question: {ask: attack, attackers: [112, 113, 114], targets: [0403], expect: {column: "3:1", drm: 2}}
  - say: The attack is designated and paid for **before** anyone knows about surprise. Then the UN rolls one die (19.1.2).
    play: [{do: attack, units: [112, 113, 114], hexes: [0403]}, done]
  - say: A <from surprise=3> is low enough. The 7th is **surprised**, and gets no defensive fire.
    play: [{roll: 3}]
  - predict: What else has it lost?
    options:
      - {text: Half its strength, because: The odds do not change.}
      - {text: The mountain's +<from terrain=2>, right: true}
    say: The assault is still <from cf=3:1>, but with no modifier (19.1.5). A <from combat=7> now drives it out, where before it took a <from combat=5>.
    play: [{do: fire, units: [112, 113, 114], hexes: [0403]}]
