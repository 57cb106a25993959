format: 1
game: inchon
title: A runway for the 187th
prompt: It is turn 2. The UN controls Inchon and Kimpo, but not Suwon's airfield. Pick every hex where the **187th** may come on.
turn: 2
phase: new-units
map: {corners: [0101, 0705], terrain: {urban: [0103]}, places: {inchon: [0103], kimpo-airfield: [0402], suwon-airfield: [0605]}, labels: {0103: Inchon, 0402: Kimpo, 0605: Suwon}}
control: {UN: [0103, 0402]}
schedule: [{name: The 187th, by: airfield, turn: 2, units: [{id: 1/187, side: UN, formation: 187, hex: 0402, cf: 4, pr: 4, ma: 10, type: airborne-infantry}]}]
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/70, side: NKPA, hex: 0704, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: entry, unit: 1/187, expect: {hexes: [0402]}}
exercise:
  rules: [7.4]
  key: hexes
  explain: In the standard game they land on a runway, and are ordinary infantry from then on.
  hints:
    - They come by plane, and do not jump.
  wrong:
    - answer: [0103, 0402]
      because: The 187th is the one UN regiment that does not come through the port (7.4).
    - answer: [0402, 0605]
      because: The UN must control the airfield (7.4).
