format: 1
game: korea95
title: Getting out, and getting about
turn: 9
side: South
phase: movement
phases: 1
arrived: [9-meb, 3-marine]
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
  - {id: 5 SF, side: South, type: airborne-commando, size: brigade, hex: 0504, cf: 2, ma: 6, origin: stand-in}
  - {id: 9 MEB, side: South, type: marine, size: brigade, hex: 0604, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in}
  - {id: Navy, side: South, type: naval, hex: 0602, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0103, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 7 SF, side: South, type: airborne-commando, size: brigade, hex: 0303, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0605, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0505, cf: 5, ma: 6}
script:
  - say: >-
      A UW unit may spend up to half its MP to reach **any coastal hex**, and be **evacuated** straight to a friendly
      port (11.4, 11.41).
    play: [{do: move, units: [5 SF], hexes: [0503]}, {do: evacuate, units: [5 SF], hexes: [0303]}]
  - say: That takes the place of the turn's raid (11.42).
    play: [{do: raid, units: [7 SF], hexes: [0503]}]
    refused: true
  - say: >-
      Marines have half their MP too, but leave only from a **landing area**, and go to the At Sea box. Next turn they
      may come into a friendly port, and do nothing more. No landing is made in the turn that they leave.
    play: [{do: move, units: [9 MEB], hexes: [0603]}, {do: withdraw, units: [9 MEB]}]
  - predict: 1 ROK is in a port, but is no marine unit. Can it go to sea?
    options:
      - {text: "Yes", right: true}
      - text: "No"
        because: Only marines land on beaches, but anyone can sail from port to port.
    say: >-
      **Sea transport** takes any unit that fits the shipping (11.5). On a later turn it comes into a friendly port with
      2 MP, and may attack. It rules out landings and raids for the turn.
    play: [{do: embark, units: [1 ROK]}]
