format: 1
game: yalu
title: Two staging areas
turn: 1
side: Communist
phase: communist-set-up
phases: 2
asp: 0
map:
  corners: [0101, 0806]
  terrain: {mountain: [0401, 0402, 0501, 0801], rough: [0301, 0302, 0502, 0601, 0602, 0403]}
  routes: {road: [[0205, 0305, 0405, 0505, 0605, 0705]]}
  places: {staging-1: [0101-0202], staging-2: [0601-0702]}
units:
  - {id: US2, side: UN, nation: US, hex: 0305, cf: 10}
  - {id: ROK7, side: UN, nation: ROK, hex: 0705, cf: 4}
  - {id: 148, side: Communist, nation: PVA, hex: 0101, cf: 4, army: 50, areas: 1}
  - {id: 149, side: Communist, nation: PVA, hex: 0101, cf: 4, army: 50, areas: 1}
  - {id: 196, side: Communist, nation: PVA, hex: 0201, cf: 4, army: 66, areas: [1,2]}
  - {id: 197, side: Communist, nation: PVA, hex: 0201, cf: 4, army: 66, areas: [1,2]}
script:
  - say: The UN has set up first, with no choices to make. The Communists can see where it stands (21.2).
    units: [US2, ROK7]
  - say: Suppose that the 50th Army is listed for staging area 1. Its divisions may start in any of those hexes, together or apart.
    play: [{do: shift, units: [148], hexes: [0202]}]
  - say: They may not start outside it.
    play: [{do: shift, units: [149], hexes: [0303]}]
    refused: true
  - predict: The 66th Army is listed for areas 1 and 2. Must all its divisions start in the same one?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: "The choice is made once, for all of them."}
    say: All its units must go into **one** of the two.
    play: [{do: shift, units: [196], hexes: [0702]}, done]
    refused: true
  - say: With both in area 2, the set-up is legal.
    play: [{do: shift, units: [197], hexes: [0602]}]
