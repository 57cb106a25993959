format: 1
game: yalu
title: December I
turn: 2
side: Communist
phase: designation
phases: 3
air: 0
map:
  corners: [0101, 0705]
  terrain: {mountain: [0403, 0503, 0502, 0601], rough: [0402, 0303, 0302, 0504, 0201]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
script:
  - predict: It is the first week of December. Can the ROK 7th still be surprised?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: Deluxe surprise fades over five turns (19.1.1). A 2, plus 1 for the week, still catches it.
    play: [{do: attack, units: [112, 113, 114], hexes: [0403]}, done, {roll: 2}]
  - say: It gets no defensive fire, and its mountain adds nothing to the assault roll.
    play: [{do: fire, units: [112, 113, 114], hexes: [0403]}]
