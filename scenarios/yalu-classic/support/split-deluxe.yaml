format: 1
game: yalu
title: One ship, two targets
turn: 7
side: UN
phase: bombardment
phases: 1
map:
  corners: [0101, 0805]
  terrain: {sea: [0701-0805], mountain: [0301, 0401], rough: [0202, 0302, 0402]}
  routes: {rail: [[0105, 0205, 0305, 0405, 0505, 0605]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0503, cf: 5, army: 38}
  - {id: BB, side: UN, nation: US, type: bb, hex: 0703, cf: 3}
  - {id: US3, side: UN, nation: US, hex: 0105, cf: 10}
script:
  - say: The battleship shells the 112th with just 1 of its <from cf=3> factors, and misses.
    play: [{do: bombard, units: [BB], hexes: [0502]}, {do: split, number: 1}, {roll: 6}]
  - predict: Can a ship keep factors back, and shell the 113th in the same phase?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: A ship may split its factors among missions in one phase (12.2.1). The other <from cf=2> go to the 113th, and miss too.
    play: [{do: bombard, units: [BB], hexes: [0503]}, default, {roll: 6}]
  - predict: An air strike breaks the railroad in 0405. Could the US 3rd still ride through it later in this player-turn?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: The marker goes down now, and stops all trains until the Communists have next moved (13.7.3).
    play: [{do: cut-rail, hexes: [0405], number: 1}]
    question: {ask: rail, unit: US3, hex: 0605, expect: {legal: false}}
