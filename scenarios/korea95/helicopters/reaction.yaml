format: 1
game: korea95
title: A move in the North's turn
turn: 3
side: North
phase: reaction
phases: 3
air-points: 0
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104]}
units:
  - {id: 2/2, side: South, type: airmobile-infantry, size: brigade, hex: 0206, cf: 5, ma: 6, service: us-army, formation: 2, origin: stand-in}
  - {id: A/2, side: South, type: helicopter, size: brigade, hex: 0206, cf: 8, ma: 16, service: us-army, formation: 2, origin: stand-in}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 0102, cf: 6, ma: 13, origin: stand-in}
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 0202, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 3 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 4 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0303, cf: 3, ma: 6, origin: stand-in}
  - {id: 2 Cdo, side: North, type: commando, size: brigade, hex: 0305, cf: 3, ma: 6, origin: stand-in}
  - {id: 3 Cdo, side: North, type: commando, size: brigade, hex: 0204, cf: 3, ma: 6, origin: stand-in}
  - {id: 4 Cdo, side: North, type: commando, size: brigade, hex: 0205, cf: 3, ma: 6, origin: stand-in}
  - {id: 1 Arm, side: South, type: armor, size: brigade, hex: 0304, cf: 4, ma: 16, origin: stand-in}
script:
  - say: >-
      The North has moved, and 1 Arm is surrounded. From turn 2, helicopters move again now, in the **Reaction Phase**,
      before the North attacks (9.1).
  - predict: 1 Avn flies to 1 SF. Can it carry the brigade on?
    options:
      - text: "Yes"
        because: That is allowed only in the South's own Movement Phase.
      - {text: "No", right: true}
    say: In a reaction, the passenger must **begin** the phase with the helicopter (9.3).
    play: [{do: move, units: [1 Avn], hexes: [0202]}, {do: lift, units: [1 SF], hexes: [0302]}]
    refused: true
  - say: A/2 and 2/2 began together. They fly in over the commandos, and both will defend like ground units (9.4).
    play: [{do: lift, units: [2/2], hexes: [0305, 0304]}]
  - say: Should they lose, the tanks have no way out.
    question: {ask: retreats, unit: 1 Arm, length: 1, expect: {hexes: []}}
  - say: >-
      But a helicopter retreats over any terrain and **through the enemy**, under air defense fire. It may go further
      than the result demands to get clear, and may take its passenger along.
    question: {ask: retreat, unit: A/2, path: [0204, 0104], length: 1, expect: {open: true}}
