format: 1
game: korea95
title: Where the South draws from
prompt: The ports are 0103, 0303 and 0603. A South unit was the last to pass through **0603**, in North Korea. Pick every South **supply source**.
side: South
map:
  corners: [0101, 0607]
  terrain: {sea: [0101-0602]}
  routes: {road: [[0603, 0604, 0504, 0404, 0304, 0204, 0104, 0103]]}
  places: {north-korea: [0503-0607], port: [0103, 0303, 0603], south-city: [0206], north-entry: [0604]}
control: {South: [0603]}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12}
  - {id: 239 Mar, side: North, type: marine-commando, size: brigade, hex: 0303, cf: 3, ma: 6, origin: stand-in}
questions:
  - {ask: sources, side: South, expect: {hexes: [0103, 0603]}}
exercise:
  rules: [6.22, 6.2]
  key: hexes
  explain: A captured northern port keeps working after its captors have marched on.
  hints:
    - Take the ports one at a time. Who is there, or who was there last?
  wrong:
    - answer: [0103]
      because: A North Korean port serves once a South unit has passed through it (6.22).
    - answer: [0103, 0303, 0603]
      because: The enemy is in 0303 (6.2).
    - answer: [0103, 0206, 0603]
      because: An ordinary city supplies no one (6.22).
