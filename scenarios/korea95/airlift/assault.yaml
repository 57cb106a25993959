format: 1
game: korea95
title: Where can they jump?
prompt: >-
  Use the turn's one flight, then go back and use it another way. Compare where 1/82 and 1 SF may jump, and how far each
  can walk afterwards.
side: South
phase: movement
phases: 1
map:
  corners: [0101, 0608]
  terrain: {broken: [0301-0303, 0306-0308, 0401-0403, 0406-0408, 0502-0507, 0601-0603, 0105-0208], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], air-base: [0102, 0507], north-city: [0606]}
units:
  - {id: 1/82, side: South, type: airborne-infantry, size: brigade, hex: 0102, cf: 6, ma: 6, service: us-army, formation: 82}
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 0102, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0304, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0204, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
script:
  - say: >-
      Paratroops at a friendly base may instead jump, any distance: an **airborne assault** (10.2). A US brigade needs
      **open terrain or an air base**, free of the enemy.
    question: {ask: where, do: assault, unit: 1/82}
  - predict: 0504 is broken terrain, on the road that feeds 1 Inf. Who can land there?
    options:
      - text: Both brigades
        because: US paratroops need open terrain or an air base.
      - {text: Only the Korean 1 SF, right: true}
      - text: Neither
        because: South Korean UW units may also land in broken terrain with a road.
    say: >-
      South Korean UW units may also use **broken terrain with a road** or expressway. Neither may land in a North
      Korean town unless friends hold it.
    question: {ask: where, do: assault, unit: 1 SF}
  - say: 1 SF jumps. Each unit may do this **once a game** (10.22).
    play: [{do: assault, units: [1 SF], hexes: [0504]}]
  - say: It spends no MP this turn, though it may attack, and counts as supplied for this player turn (10.21).
    play: [{do: move, units: [1 SF], hexes: [0604]}]
    refused: true
