format: 1
game: yalu
title: Pyongyang is lost
turn: 8
side: Communist
phase: reinforcement
phases: 2
control: {UN: [0204], Communist: [0604]}
map:
  corners: [0101, 0806]
  terrain: {sea: [0801-0804, 0702-0703], mountain: [0401, 0402, 0403], rough: [0302, 0502, 0503, 0404]}
  places: {city: [0204, 0604], pyongyang: [0204], wonsan: [0604]}
  labels: {0204: Pyongyang, 0604: Wonsan}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0503, cf: 5, army: 38}
  - {id: C1, side: Communist, nation: PVA, type: conscript, hex: 0503, cf: 2}
  - {id: C2, side: Communist, nation: PVA, type: conscript, hex: 0503, cf: 2}
  - {id: C3, side: Communist, nation: PVA, type: conscript, hex: 0503, cf: 2}
  - {id: Band, side: Communist, nation: NKPA, hex: 0402, type: guerrilla}
  - {id: US2, side: UN, nation: US, hex: 0204, cf: 10}
script:
  - predict: A new guerrilla is due. May it join the band in 0402?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: Guerrillas may stack, though never with Communist troops (6.1.1.4, 16.1).
    play: [{roll: 3}, {do: place, hexes: [0402]}]
  - predict: The Communists have lost Pyongyang, and hold only Wonsan. May all three conscripts stay on the map?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: Cities set the limit, and Wonsan alone makes it **two** (17.3). The UN picks one to remove (17.4).
    play: [{do: remove, units: [C3]}]
    question: {ask: conscripts, expect: {drafted: 1, limit: 2}}
