format: 1
game: yalu
title: Two kinds of guerrilla
turn: 7
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0906]
  terrain: {mountain: [0401, 0501, 0502, 0601], rough: [0302, 0402, 0403, 0404, 0503, 0602, 0701]}
  routes: {road: [[0104, 0204, 0304, 0404, 0504, 0604, 0704, 0804, 0904]]}
units:
  - {id: G1, side: Communist, nation: NKPA, hex: 0404, type: guerrilla}
  - {id: G2, side: Communist, nation: NKPA, hex: 0801, type: guerrilla}
  - {id: US2, side: UN, nation: US, hex: 0204, cf: 10}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0805, cf: 3}
script:
  - predict: How many hexes may a guerrilla move in a turn?
    options:
      - {text: 2, right: true}
      - {text: 4, because: That is the Classic rule.}
    say: Two, over any ground, and straight through UN units and their zones (16.2).
    question: {ask: reach, unit: G2}
  - predict: The US 2nd drives along the road through G1. What does the guerrilla do to it?
    options:
      - {text: It costs extra MP, because: That is the Classic rule.}
      - {text: It rolls to stop it, right: true}
    say: The road costs no more, but the Communists roll a die. This 6 ends the move there (16.3).
    play: [{do: move, units: [US2], hexes: [0304, 0404, 0504, 0604]}, {roll: 6}]
