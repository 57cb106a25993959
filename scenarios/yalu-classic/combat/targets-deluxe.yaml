format: 1
game: yalu
title: Who may be fired on?
turn: 7
side: Communist
phase: designation
phases: 3
air: 0
map:
  corners: [0101, 0805]
  terrain: {rough: [0101, 0201, 0801, 0105]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 38}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0303, cf: 3}
script:
  - predict: The 112th and 113th touch both regiments. May they fire on the two together, in one roll?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: Every fire is aimed at a single hex (10.1.4).
    question: {ask: attack, attackers: [112, 113], targets: [0303, 0403], expect: {legal: false}}
  - say: They choose to attack only the 9th, in 0403. The 114th stays out of it.
    play: [{do: attack, units: [112, 113], hexes: [0403]}, done]
  - predict: May the 9th aim its defensive fire at the 114th, which is not attacking?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: It may fire only at the units that are attacking its hex (10.6.1).
    play: [{do: fire, units: [9/2], hexes: [0504]}]
    refused: true
