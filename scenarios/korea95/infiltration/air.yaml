format: 1
game: korea95
title: From the air, and there already
turn: 1
side: North
phase: unconventional-warfare
phases: 1
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0101, 0102, 0106, 0107, 0108, 0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], air-base: [0606]}
units:
  - {id: 1 Abn, side: North, type: airborne-commando, size: brigade, hex: 0606, cf: 3, ma: 6, origin: stand-in}
  - {id: 1 Para, side: North, type: parachute-recon, size: brigade, hex: 0603, cf: 1, ma: 6, origin: stand-in}
  - {id: 2 Para, side: North, type: parachute-recon, size: brigade, hex: 0605, cf: 1, ma: 6, origin: stand-in}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 0406, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
script:
  - say: >-
      One airborne commando or parachute recon brigade a turn may fly from an air base (12.4). This time the **roll
      comes first**, and 1 Abn passes with a 3.
    play: [{do: airborne, units: [1 Abn]}, {roll: 3}]
  - predict: May it come down on the road at 0204, deep in the South's rear?
    hexes: [0204]
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: "The hex is open ground, empty, and well within range."}
    say: >-
      It picks any hex within 25: open terrain, an air base, or broken terrain with a road, free of South
      units and militia.
    play: [{do: descend, hexes: [0204]}]
  - say: >-
      On turn 1 only, any parachute recon brigades may turn out to be in place already: **pre-war infiltration** (12.5).
      They need a free rugged or mountain hex, and no base.
    play: [{do: pre-war, units: [1 Para], hexes: [0101]}]
  - predict: 0106 is rugged too, and five hexes from 1 Para. May 2 Para go there?
    options:
      - text: "Yes"
        because: They must be at least six hexes apart.
      - {text: "No", right: true}
    say: The brigades must be **six or more** hexes apart.
    play: [{do: pre-war, units: [2 Para], hexes: [0106]}]
    refused: true
  - say: All are placed, and then each rolls. 1 Para survives on a 1, and 2 Para is caught on a 5.
    play: [{do: pre-war, units: [2 Para], hexes: [0107]}, done, {roll: 1}, {roll: 5}]
