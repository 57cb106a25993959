format: 1
game: korea95
title: Into a defended beach
prompt: >-
  Choose **Land 9 MEB by assault** and click 0603. Then end movement, and fight for the beach. Compare the chances with and
  without the naval unit and the air points.
turn: 7
side: South
phase: movement
phases: 4
arrived: [9-meb]
air-points: 3
interdiction: 0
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
  - {id: Navy, side: South, type: naval, hex: 0201, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}
  - {id: 1R, side: North, type: infantry, hex: 0603, cf: 3, ma: 6, reserve: true, origin: stand-in}
waiting:
  - {by: sea, turn: 7, unit: {id: 9 MEB, side: South, type: marine, size: brigade, hex: 0103, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in}}
script:
  - say: >-
      This time the beach is held, so the landing is **opposed**. The marines and the naval unit wait in a sea hex
      beside it (11.352).
    play: [{do: land, hexes: [0603]}]
  - say: In the Combat Phase they **must** attack.
    play: [done, done]
    refused: true
  - predict: 9 MEB is worth <from cf=8>. The naval unit adds <from cf=8>, and three air points join in. What is the attack's strength?
    options:
      - text: <from cf=19>
        because: Marines attacking from the sea are halved.
      - {text: <from cf=15>, right: true}
      - text: <from cf=9½>
        because: Only the marines are halved.
    say: >-
      The marines are **halved**, but not their support, nor any friends attacking overland: <from cf=4> + <from cf=8> + <from cf=3>. They cannot
      retreat, so an AR would eliminate them.
    play: [{do: attack, units: [9 MEB], hexes: [0603]}, {do: support, units: [Navy], number: 3}]
  - say: At <from cf=5:1>, a <from combat=5> eliminates the defenders on our table.
    play: [{roll: 5}]
  - say: The marines advance onto the beach, and the naval unit joins them. From there it can supply them (6.43).
    play: [{do: advance, units: [9 MEB], hexes: [0603]}, done]
