format: 1
game: yalu
title: January III in Pyongyang
turn: 8
side: Communist
phase: reinforcement
phases: 2
map:
  corners: [0101, 0806]
  terrain: {sea: [0801-0804, 0702-0703], mountain: [0401, 0402, 0403], rough: [0302, 0502, 0503, 0404]}
  routes: {road: [[0204, 0305, 0405, 0505, 0604]]}
  places: {city: [0204, 0604], pyongyang: [0204], wonsan: [0604]}
  labels: {0204: Pyongyang, 0604: Wonsan}
control: {Communist: [0204, 0604]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0305, cf: 5, army: 38}
dead:
  - {id: NK5, side: Communist, nation: NKPA, hex: 0204, cf: 2}
script:
  - say: By now attack supply comes by a die roll (11.2.1), and the schedule brings a guerrilla. Pyongyang and Wonsan draft **one** conscript each (17.2).
    play: [{roll: 3}, {do: place, hexes: [0402]}]
  - predict: In a month's third week, holding Pyongyang rebuilds an extra North Korean division. May it appear in Wonsan?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: This one must appear in Pyongyang itself (6.2.1.2).
    play: [rebuild-nk5, {do: place, hexes: [0604]}]
    refused: true
  - predict: How many of the two conscripts may join the 112th now?
    options:
      - {text: Both, because: That is the Classic rule.}
      - {text: One, right: true}
    say: January fields one a turn, and the other waits in the box (17.3).
    play: [{do: place, hexes: [0204]}, default, {do: place, hexes: [0305]}]
