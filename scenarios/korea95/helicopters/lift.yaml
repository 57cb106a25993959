format: 1
game: korea95
title: Fetch, carry, and go home
side: South
phase: movement
phases: 1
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
  - {id: A/2, side: South, type: helicopter, size: brigade, hex: 0104, cf: 8, ma: 16, service: us-army, formation: 2, origin: stand-in}
  - {id: 2/2, side: South, type: airmobile-infantry, size: brigade, hex: 0206, cf: 5, ma: 6, service: us-army, formation: 2, origin: stand-in}
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 0206, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0304, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
script:
  - say: >-
      A helicopter carries one **airmobile** unit a phase: one with a "v" on its counter (9.3). In the Movement Phase it
      may fly to its passenger first.
    play: [{do: move, units: [A/2], hexes: [0105, 0206]}]
  - predict: Both brigades here are airmobile. Can the US Army's A/2 take the Korean 1 SF?
    options:
      - text: "Yes"
        because: Each helicopter has its own passengers.
      - {text: "No", right: true}
    say: A/2 carries only its own division's brigade, 2/2.
    play: [{do: lift, units: [1 SF], hexes: [0306]}]
    refused: true
  - say: >-
      It sets 2/2 down behind the enemy. Fetching and carrying together must fit in the radius: 2 MP and then 6, out of
      <counter A/2 ma=16>.
    play: [{do: lift, units: [2/2], hexes: [0306, 0406, 0505, 0504]}]
  - say: The passenger spends no MP of its own, before or after. It may still attack.
    play: [{do: move, units: [2/2], hexes: [0604]}]
    refused: true
  - say: The helicopter may stay, or fly on to any hex within its radius, using up to twice the radius in all.
    play: [{do: move, units: [A/2], hexes: [0405, 0305, 0205]}]
