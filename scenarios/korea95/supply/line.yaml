format: 1
game: korea95
title: Two hexes, then a road
free: true
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4316, cf: 11, ma: 12}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4212, cf: 3, ma: 16}
script:
  - say: A supply line has **two segments** (6.1). The first runs up to two hexes, to a road or expressway. The second follows roads, for any distance, to a source such as this urban hex.
    question: {ask: supply, unit: 1 ROK, expect: {supplied: true}}
  - predict: 1 ROK steps one hex east, to 4317. Is it still supplied?
    options:
      - {text: "Yes", because: "Count the road hex itself: it is now the third."}
      - {text: "No", right: true}
    say: Only **one** hex may lie between a unit and its road. Those hexes must also be ones that the unit could move into.
    play: [{do: move, units: [1 ROK], hexes: [4317]}]
    question: {ask: supply, unit: 1 ROK, expect: {supplied: false}}
    hexes: [4317]
  - predict: It steps back. Then 1 Mz drives to 4113, right beside the road. Is the line still open?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: "To cut it from there would take a zone of control, and this game has none."}
    say: An enemy **beside** the line does nothing to it.
    play: [{do: move, units: [1 ROK], hexes: [4316]}, {do: move, units: [1 Mz], hexes: [4213, 4113]}]
    question: {ask: supply, unit: 1 ROK, expect: {supplied: true}}
    hexes: [4113]
  - say: An enemy **on** the line cuts it. Once a line has joined the road, it cannot leave it to go round.
    play: [{do: move, units: [1 Mz], hexes: [4114]}]
    question: {ask: supply, unit: 1 ROK, expect: {supplied: false}}
