format: 1
game: yalu
title: Who stands?
prompt: It is Dec I. May the British 27th Brigade make defensive fire at this human wave?
side: Communist
phase: defensive-fire
attacks: [{hexes: [0402], units: [79], kind: human-wave}]
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0202]}
units:
  - {id: 79, side: Communist, nation: PVA, hex: 0302, cf: 4, army: 27}
  - {id: 27BC, side: UN, nation: UK, size: brigade, hex: 0402, cf: 3}
questions:
  - {ask: attack, attackers: [27BC], targets: [0302], kind: defensive-fire, expect: {legal: true, defence: 4}}
exercise:
  key: legal
  rules: [10.9.4]
  explain: It fires at the printed <from cf=4>, since a wave is not doubled as a target.
  hints:
    - Three formations may always do so.
  wrong:
    - {answer: false, because: Both British brigades may always fire on a wave (10.9.4).}
