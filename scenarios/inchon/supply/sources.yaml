format: 1
game: inchon
title: Where red draws supply
free: true
map:
  corners: [0101, 0806]
  terrain: {urban: [0303, 0503], hill: [0601, 0701, 0702]}
  routes:
    rail: [[0301, 0302, 0303, 0403, 0503]]
    road:
      - [0105, 0205, 0305, 0405, 0505, 0605, 0705, 0805]
  places: {seoul-station: [0503]}
  labels: {0503: Seoul station}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0101, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0603, cf: 5, pr: 3, ma: 8}
  - {id: 1/107, side: NKPA, type: armor, formation: 105-tank, hex: 0203, cf: 4, pr: 4, ma: 12}
script:
  - predict: Red is supplied where a road or railroad leaves the map. Three lit hexes fit that. Do all three count?
    hexes: [0301, 0105, 0805]
    options:
      - {text: "Yes", because: "One side of the map faces the sea."}
      - {text: "All but the western one", right: true}
    say: The **north, east and south** edges count (6.3.2A). So does any **town** that red's own road or rail hexes link to an edge (6.3.2B).
    question: {ask: sources, side: NKPA, expect: {hexes: [0301, 0303, 0503, 0805]}}
  - predict: The Marines seize the track in 0302. What becomes of the two towns down the line?
    hexes: [0303, 0503]
    options:
      - {text: "Both stop being sources", because: "One of them is special."}
      - {text: "Only Seoul station stays a source", right: true}
    say: The plain town needs its link. **Seoul station** needs none (6.3.2C).
    play: [{do: put, units: [1/5], hexes: [0302]}]
    question: {ask: sources, side: NKPA, expect: {hexes: [0301, 0503, 0805]}}
  - predict: The Marines pass through the station and move on. Red walks back in. Is it a source again?
    hexes: [0503]
    options:
      - {text: "Yes, red controls it", because: "Its privilege ends the first time that the UN takes it."}
      - {text: "No", right: true}
    say: It is now a town like any other, and the track in 0302 is still in UN hands.
    play:
      - {do: put, units: [1/5], hexes: [0503]}
      - {do: put, units: [1/5], hexes: [0701]}
      - {do: put, units: [1/22], hexes: [0503]}
    question: {ask: sources, side: NKPA, expect: {hexes: [0301, 0805]}}
  - say: Suppose the UN takes both exits as well. Now 1/22 has nothing to trace to.
    play: [{do: put, units: [1/5], hexes: [0301]}, {do: put, units: [1/5], hexes: [0805]}]
    question: {ask: supply, unit: 1/22, expect: {supplied: false}}
  - say: These tanks belong to the **105th Tank Division**. It alone may also trace **three hexes to any south edge hex**, road or no road (6.5).
    question: {ask: supply, unit: 1/107, expect: {supplied: true, cites: 6.5}}
