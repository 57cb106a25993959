format: 1
game: yalu
title: Three small nets
turn: 7
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0402, 0502, 0401], rough: [0403, 0302, 0503, 0602]}
units:
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0403}
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0304, cf: 1}
  - {id: 2/9/2, side: UN, nation: US, size: battalion, hex: 0304, cf: 1}
  - {id: 3/9/2, side: UN, nation: US, size: battalion, hex: 0304, cf: 1}
script:
  - say: Three battalions move in on the guerrilla. Its hex has no road or railroad, so it cannot roll to stop them.
    play: [{do: move, units: [1/9/2, 2/9/2, 3/9/2], hexes: [0403]}]
  - predict: How many dice may they roll when the phase ends?
    options:
      - {text: One for the stack, because: Each counter rolls.}
      - {text: Three, right: true}
    say: One each. Together that is a 70% chance, where a whole division would have 33%. The first two miss.
    play: [done, {roll: 2}, {roll: 4}]
  - say: The third rolls a 5, and the guerrilla is destroyed (16.4).
    play: [{roll: 5}]
    question: {ask: unit, unit: G1, expect: {on-map: false}}
