format: 1
game: inchon
title: Red's lifelines
prompt: Pick every hex that is an NKPA source **in its own right**, leaving out roads that only lead to one. Red controls all but the Marines' hex, and Seoul station is not here.
map:
  corners: [0101, 0806]
  terrain: {urban: [0503, 0505, 0702], hill: [0201, 0202, 0302]}
  routes:
    rail: [[0501, 0502, 0503, 0504, 0505]]
    road: [[0104, 0205, 0305, 0306]]
units:
  - {id: 1/5, side: UN, type: marine, hex: 0504, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: sources, side: NKPA, expect: {hexes: [0306, 0501, 0503]}}
exercise:
  key: hexes
  rules: [6.3.2]
  explain: Two exits, and the one town whose track to the edge is all in red hands.
  hints:
    - "Find where a road or railroad meets the north, east or south edge."
    - "Then follow each inwards to any town, until you meet a UN hex."
  wrong:
    - {answer: [0104, 0306, 0501, 0503], because: "The west edge supplies nobody (6.3.2A)."}
    - {answer: [0306, 0501, 0503, 0505], because: "The Marines hold the track between 0505 and the edge (6.3.2B)."}
    - {answer: [0306, 0501], because: "A town linked to the edge by red's railroad is a source too (6.3.2B)."}
