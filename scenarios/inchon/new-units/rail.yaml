format: 1
game: inchon
title: By road or by rail
turn: 5
side: NKPA
phase: new-units
phases: 2
map:
  corners: [0101, 0906]
  terrain: {urban: [0603, 0405, 0305], hill: [0501, 0601, 0905, 0906]}
  routes: {rail: [[0801, 0802, 0702, 0603, 0604, 0504, 0405]], road: [[0103, 0204, 0304, 0305, 0405]]}
  labels: {0405: Seoul}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0404, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0504, cf: 5, pr: 3, ma: 8}
schedule:
  - name: The 25th Brigade
    by: edge
    turn: 5
    units:
      - {id: 1/25, side: NKPA, hex: 0801, cf: 5, pr: 3, ma: 8}
      - {id: 2/25, side: NKPA, hex: 0801, cf: 5, pr: 3, ma: 8}
script:
  - say: An NKPA counter names its **entry hex** on the map's edge (7.6A). If a railroad starts there, the unit may ride it to any **town** on the line.
    hexes: [0801, 0603, 0405]
  - predict: The line runs through 0504, in the Marines' zone. But red's 1/22 stands there. Is the train stopped?
    show: [un-zones]
    hexes: [0504, 0405]
    options:
      - {text: "Yes", right: true}
      - {text: "No, 1/22 holds the line open", because: "That works for supply, but not for trains."}
    say: Any UN zone on the track stops a train, **even with a friend in the hex** (7.6B).
    play: [{do: enter, hexes: [0405]}]
    refused: true
  - say: The nearer town is still open. Each unit chooses for itself, so one rides there and the other stays at the edge.
    play: [{do: enter, hexes: [0603]}, {do: enter, hexes: [0801]}]
