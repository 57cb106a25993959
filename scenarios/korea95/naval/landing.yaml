format: 1
game: korea95
title: A landing takes two turns
turn: 7
side: South
phase: movement
phases: 1
arrived: [9-meb]
map:
  corners: [0101, 0708]
  terrain: {sea: [0101-0701, 0102-0302, 0502-0702], shallow-sea: [0402], broken: [0307, 0406, 0506, 0507, 0607, 0208], rugged: [0508, 0608, 0708]}
  hexsides:
    mdl: [0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405, 0505/0406, 0506/0406, 0506/0407, 0507/0407,
      0507/0408, 0508/0408]
  routes:
    road: [[0703, 0704, 0705, 0605, 0505, 0405, 0305, 0205, 0105, 0104, 0103]]
  places: {north-korea: [0503-0708], north-entry: [0705], north-city: [0703], south-city: [0103], port: [0103, 0303, 0703], landing-area: [0603]}
units:
  - {id: 1 MEB, side: South, type: marine, size: brigade, hex: 0103, cf: 8, ma: 6, service: us-marines, formation: 1-meb, airmobile: true}
  - {id: 1 Mar, side: South, type: marine, hex: 0303, cf: 9, ma: 6, replacement-cf: 5, origin: stand-in}
  - {id: Navy, side: South, type: naval, hex: 0201, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0305, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
waiting:
  - {by: sea, turn: 7, unit: {id: 9 MEB, side: South, type: marine, size: brigade, hex: 0103, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in}}
script:
  - predict: >-
      The US 9th Marine Expeditionary Brigade (MEB) has brought the first ships. Must the Korean marine division wait for more?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: So far there is room for only one brigade.}
    say: A division must wait for the ships of the US 3rd Marine Division (11.32, 11.33).
    play: [{do: embark, units: [1 Mar]}]
    refused: true
  - say: 1 MEB began the phase in a port, and may sail. It spends the rest of this turn in the **At Sea box** (11.35).
    play: [{do: embark, units: [1 MEB]}]
  - say: 9 MEB sailed last turn, so it may land now. Unlike a raider, it needs a **landing area** (11.3).
    play: [{do: land, hexes: [0503]}]
    refused: true
  - say: The beach in 0603 is empty, so the landing is **unopposed**. The naval unit must go there too (11.351).
    play: [{do: land, hexes: [0603]}]
  - say: The marines may spend 2 MP and attack with no penalty. They are supplied for this turn.
    play: [{do: move, units: [9 MEB], hexes: [0604, 0605]}]
