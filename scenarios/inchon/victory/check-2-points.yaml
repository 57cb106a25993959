format: 1
game: inchon
title: Add it up
prompt: Seoul has just fallen, on a turn when it is worth **<from turn-track=12>**. On this sketch, the UN also holds Inchon, Kimpo, both northern hexes and Suwon Airfield. Red holds the town of Suwon. How many points has the UN?
turn: 13
map:
  corners: [0101, 0806]
  terrain: {deep-sea: [0103-0106], urban: [0204, 0702, 0703, 0802, 0803, 0804, 0706], hill: [0505, 0601]}
  routes: {road: [[0204, 0303, 0403, 0503, 0604, 0703], [0604, 0605, 0705, 0706], [0403, 0402, 0301]]}
  places:
    inchon: [0204]
    kimpo-airfield: [0402]
    suwon-airfield: [0606]
    suwon: [0706]
    objective: [0101, 0301, 0706]
    seoul: [0702, 0703, 0802, 0803, 0804]
    capitol: [0702]
  labels: {0204: Inchon, 0402: Kimpo, 0706: Suwon, 0606: Airfield, 0804: Seoul, 0101: "1600", 0301: "2000"}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0702, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0703, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0802, cf: 7, pr: 5, ma: 10}
  - {id: 1/1, side: UN, type: marine, hex: 0803, cf: 7, pr: 5, ma: 10}
  - {id: 1/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 0402, cf: 4, pr: 4, ma: 10}
  - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 0101, cf: 4, pr: 3, ma: 10}
  - {id: 2/1K, side: UN, type: marine, formation: rok-marine, hex: 0301, cf: 4, pr: 3, ma: 10}
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0606, cf: 6, pr: 4, ma: 10}
  - {id: 1/70, side: NKPA, hex: 0706, cf: 5, pr: 3, ma: 8}
  - {id: 1/31, side: UN, formation: 7-infantry, hex: 0204, cf: 6, pr: 4, ma: 10}
questions:
  - {ask: victory, expect: {points: 23}}
exercise:
  key: points
  rules: [15.4, 15.5]
  explain: <from turn-track=12> for Seoul, 5 for Kimpo, 2 for each northern hex and 2 for Suwon Airfield. Inchon scores nothing.
  hints: ["Kimpo is worth 5 and Suwon 3. Suwon Airfield and the two northern hexes are worth 2 each."]
  wrong:
    - {answer: 26, because: Red holds the town of Suwon. The airfield scores apart from it.}
    - {answer: 11, because: Add Seoul's <from turn-track=12> (15.5).}
