format: 1
game: yalu
title: The January levy
turn: 7
side: Communist
phase: reinforcement
phases: 2
map:
  corners: [0101, 0806]
  terrain: {sea: [0801-0804, 0702-0703], mountain: [0401, 0402, 0403], rough: [0302, 0502, 0503, 0404]}
  routes: {road: [[0204, 0305, 0405, 0505, 0604, 0603, 0602]]}
  places: {city: [0204, 0602, 0604], pyongyang: [0204], hungnam: [0602], wonsan: [0604]}
  labels: {0204: Pyongyang, 0602: Hungnam, 0604: Wonsan}
control: {Communist: [0204, 0602], UN: [0604]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0305, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38, neutralized: true}
  - {id: ROK3, side: UN, nation: ROK, hex: 0605, cf: 4}
script:
  - say: The Communists hold Pyongyang and Hungnam, so they **draft** two conscripts into their box (17.2).
    hexes: [0204, 0602]
    play: [{roll: 3}]
  - say: A conscript must be **fielded** with a steady, supplied unit. The 113th is neutralized.
    play: [default, {do: place, hexes: [0202]}]
    refused: true
  - predict: One joins the 112th. May the second come on too?
    options:
      - {text: "Yes, the limit is six", because: The limit is only a ceiling. The month sets the pace.}
      - {text: Not this turn, right: true}
    say: January fields one a turn (17.3). The other waits in the box for as long as it must.
    play: [{do: place, hexes: [0305]}]
    question: {ask: conscripts, expect: {drafted: 2, fielded: 1, limit: 6}}
