format: 1
game: yalu
title: The long way round
turn: 7
weather: subfreezing-clear
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0806]
  terrain: {mountain: [0102-0702, 0204-0804], rough: [0403, 0805]}
  routes: {rail: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801, 0802, 0803, 0703, 0603, 0503, 0403, 0303, 0203, 0103, 0104, 0105, 0205, 0305, 0405, 0505, 0605]]}
units:
  - {id: US3, side: UN, nation: US, hex: 0101, cf: 10}
  - {id: G1, side: Communist, nation: NKPA, hex: 0403, type: guerrilla}
script:
  - predict: A UN train runs 24 hexes. The railhead at 0605 is 23 away, with a guerrilla on the line. Can the US 3rd get there this turn?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: The guerrilla's hex counts as one, like any other. It can stop the train only by rolling a 6 (16.3).
    question: {ask: rail, unit: US3, hex: 0605, expect: {legal: true}}
  - say: The guerrilla rolls a 4, and the train goes through to the railhead.
    play: [{do: rail, units: [US3], hexes: [0201, 0301, 0401, 0501, 0601, 0701, 0801, 0802, 0803, 0703, 0603, 0503, 0403, 0303, 0203, 0103, 0104, 0105, 0205, 0305, 0405, 0505, 0605]}, {roll: 4}]
