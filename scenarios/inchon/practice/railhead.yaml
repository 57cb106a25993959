format: 1
game: inchon
title: A station in the fields
prompt: Variant 17.6 is in force. The railroad troops, 10RR, are at full strength and undisturbed. Pick every hex where the **25th Brigade** may come on.
options: [17.6]
turn: 5
side: NKPA
phase: new-units
map: {corners: [0101, 0705], terrain: {urban: [0602]}, routes: {rail: [[0701, 0602, 0502, 0403, 0303]]}}
schedule: [{name: The 25th Brigade, by: edge, turn: 5, units: [{id: 1/25, side: NKPA, hex: 0701, cf: 4, pr: 3, ma: 8}]}]
units:
  - {id: 10RR, side: NKPA, hex: 0403, cf: 2, pr: 3, ma: 8, type: railroad, size: regiment}
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0105, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: entry, unit: 1/25, expect: {hexes: [0403, 0602, 0701]}}
exercise:
  rules: [17.6]
  key: hexes
  explain: The regiment serves as a town on the line, and gives up its move if it is used.
  hints:
    - Begin with the entry hex, 0701, and follow the track.
  wrong:
    - answer: [0602, 0701]
      because: The railroad troops unload trains where they stand (17.6A).
    - answer: [0403, 0502, 0602, 0701]
      because: Trains stop only in a town, or at the regiment (7.6B).
