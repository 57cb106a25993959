format: 1
game: yalu
title: Six hexes at a time
free: true
map:
  corners: [0101, 0809]
  terrain: {sea: [0101-0109, 0207-0209], mountain: [0402, 0403, 0502, 0503, 0504, 0602, 0603], rough: [0302, 0303, 0404, 0405, 0505, 0604, 0703, 0704]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0407, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
script:
  - say: Communist supply comes from the north or west edge. The 112th is **six hexes** from the north edge, which is just close enough. Mountains count as one hex each.
    question: {ask: supply, unit: 112, expect: {supplied: true}}
  - say: Two hexes further on, the line is too long.
    play: [{do: move, units: [112], hexes: [0408, 0409]}]
    question: {ask: supply, unit: 112, expect: {supplied: false}}
  - predict: The 113th comes south to 0403, six hexes from the 112th. Does that help?
    options:
      - {text: "No, the edge is still eight hexes away", because: An edge is not the only thing to trace to.}
      - {text: "Yes", right: true}
    say: A friend that is in supply is itself a source (5.1.1). A chain of units can carry supply the length of Korea.
    play: [{do: move, units: [113], hexes: [0402, 0403]}]
    question: {ask: supply, unit: 112, expect: {supplied: true}}
  - say: But the chain must be anchored. Bring the 113th too far, and both are cut off.
    play: [{do: put, units: [113], hexes: [0508]}]
    question: {ask: cut-off, side: Communist, expect: {hexes: [0409, 0508]}}
