format: 1
game: yalu
title: Down to the ships
side: UN
phase: movement
control: {UN: [0803]}
map:
  corners: [0101, 0905]
  terrain: {sea: [0901-0905, 0804, 0805], mountain: [0201, 0301, 0401], rough: [0302, 0402, 0502, 0404, 0504]}
  routes: {rail: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {port: [0803], hungnam: [0803]}
  labels: {0803: Hungnam}
units:
  - {id: US3, side: UN, nation: US, hex: 0104, cf: 10}
  - {id: 17/7, side: UN, nation: US, size: regiment, hex: 0602, cf: 3}
  - {id: Hun, side: UN, nation: US, type: garrison, size: battalion, hex: 0803, cf: 2, ma: 0, worth: 1}
script:
  - say: Unlike the Communists, a UN unit may march to the railroad first (9.3.2.1).
    play: [{do: move, units: [US3], hexes: [0103]}]
  - say: It pays 2 MP to board, and rides up to 24 hexes. It cannot march on afterwards (9.3.2.3).
    play: [{do: rail, units: [US3], hexes: [0203, 0303, 0403, 0503, 0603, 0703]}]
  - say: The 17th walks into the port, and pays 2 MP to **embark**. Next turn it lands at any UN port, or a turn after that at a To Pusan hex (9.3.5.1).
    play: [{do: move, units: [17/7], hexes: [0703, 0803]}, {do: embark, units: [17/7]}]
  - predict: The garrison has no MP at all. Can it leave?
    options:
      - {text: "Yes, by sea", right: true}
      - {text: "No, it never moves", because: The sea is its one way out.}
    say: It sails for good, and two turns later adds to the US replacements (9.3.5.2).
    play: [{do: embark, units: [Hun]}]
