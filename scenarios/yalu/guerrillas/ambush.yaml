format: 1
game: yalu
title: Trouble in the pass
turn: 7
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0805]
  terrain: {mountain: [0402, 0404, 0502, 0504, 0401], rough: [0403, 0302, 0304, 0503, 0405, 0602]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0403}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0203, cf: 3}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0103, cf: 3}
script:
  - say: A guerrilla sits on the only road through the hills. It has **no zone**, and UN units may enter its hex (16.1).
    question: {ask: move, unit: 9/2, path: [0303, 0403, 0503], expect: {legal: true}}
  - say: As the 9th drives in, the Communists roll one die. On 1 to 5 the unit carries on, at no extra cost (16.3).
    play: [{do: move, units: [9/2], hexes: [0303, 0403, 0503, 0603, 0703]}, {roll: 5}]
  - predict: The 23rd follows, and this time the die is a 6. What happens to it?
    options:
      - {text: It is neutralized, because: Guerrillas never harm a unit.}
      - {text: It stops short of the pass, because: The roll comes after it has entered.}
      - {text: Its move ends in the pass, right: true}
    say: It loses the rest of its move, and nothing else.
    play: [{do: move, units: [23/2], hexes: [0203, 0303, 0403, 0503, 0603]}, {roll: 6}]
    question: {ask: unit, unit: 23/2, expect: {hex: 0403, neutralized: false}}
