format: 1
game: korea95
title: Over the river, and round by sea
turn: 2
side: North
phase: unconventional-warfare
phases: 2
map:
  corners: [0101, 0708]
  terrain: {sea: [0101-0701, 0102-0302, 0502-0702], shallow-sea: [0402], broken: [0307, 0406, 0506, 0507, 0607, 0208], rugged: [0508, 0608, 0708]}
  hexsides:
    mdl: [0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405, 0505/0406, 0506/0406, 0506/0407, 0507/0407,
      0507/0408, 0508/0408]
    river: [0407/0307, 0407/0306, 0408/0307, 0408/0308]
  routes:
    road: [[0703, 0704, 0705, 0605, 0505, 0405, 0305, 0205, 0105, 0104, 0103]]
  places: {north-korea: [0503-0708], north-entry: [0705], north-city: [0703], south-city: [0103], port: [0103, 0303, 0703], landing-area: [0603]}
units:
  - {id: 239 Mar, side: North, type: marine-commando, size: brigade, hex: 0703, cf: 3, ma: 6, origin: stand-in}
  - {id: 259 Mar, side: North, type: marine-commando, size: brigade, hex: 0703, cf: 3, ma: 6, origin: stand-in}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0703, cf: 3, ma: 6, origin: stand-in}
  - {id: River, side: North, type: river-commando, size: brigade, hex: 0407, cf: 3, ma: 6, origin: stand-in}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0306, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 0405, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
script:
  - predict: No tunnel leads to 1 ROK, which is behind a river. Can the **river commandos** get into its hex?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: "This one brigade needs a river, and no tunnel."}
    say: >-
      They cross a river just as the others go under the border (12.2). They roll 3, and are in.
    play: [{do: river, units: [River], hexes: [0306]}, {roll: 3}]
  - say: >-
      The three **marine commando** brigades go from a port to any coastal hex that the South does not hold (12.3). Place all
      that are going **before** any rolls (12.31).
    play: [{do: seaborne, units: [239 Mar], hexes: [0303]}, {do: seaborne, units: [259 Mar], hexes: [0203]}]
  - predict: 239 Mar is heading for the port in 0303. Can 1 Cdo follow it there in this phase?
    options:
      - text: "Yes"
        because: A phase has seaborne infiltrations or a follow-up, never both.
      - {text: "No", right: true}
    say: >-
      In a **later** turn, one commando unit of any kind may roll to **follow** the marines to a port or landing area
      that they hold. No one else goes in by sea in that phase (12.32).
    play: [{do: follow-up, units: [1 Cdo], hexes: [0303]}]
    refused: true
  - say: On turn 2 our table needs <from infiltration=3> or less. 239 Mar rolls 2 and is ashore. 259 Mar rolls 6 and is lost.
    play: [done, {roll: 2}, {roll: 6}]
  - say: >-
      The survivors may spend 2 MP and attack. In a later turn they may be evacuated from any coast, for another roll on
      the table.
    play: [{do: move, units: [239 Mar], hexes: [0304, 0305]}]
