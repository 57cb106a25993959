format: 1
game: yalu
title: The railhead
side: Communist
phase: movement
map:
  corners: [0101, 1005]
  terrain: {rough: [0302, 0402, 0502, 0404, 0504], mountain: [0301, 0401, 0501, 0601]}
  routes: {rail: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803, 0903, 1003]]}
units:
  - {id: NK1, side: Communist, nation: NKPA, hex: 0103, cf: 2}
  - {id: NK3, side: Communist, nation: NKPA, hex: 0103, cf: 2}
  - {id: NK6, side: Communist, nation: NKPA, hex: 0103, cf: 2}
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 1003, cf: 1}
script:
  - predict: NK1 starts on the line, as a Communist unit must. The US battalion has no zone. May the train pull in beside it, at 0903?
    options:
      - {text: "No", right: true}
      - {text: "Yes, with no zone to stop it", because: "The rail rule speaks of enemy units, and not of zones."}
    say: A train may not start or travel **next to any enemy** (9.2.2.3).
    play: [{do: rail, units: [NK1], hexes: [0203, 0303, 0403, 0503, 0603, 0703, 0803, 0903]}]
    refused: true
  - say: Two divisions ride to 0803. That is their whole move.
    play: [{do: rail, units: [NK1, NK3], hexes: [0203, 0303, 0403, 0503, 0603, 0703, 0803]}]
  - say: Two a turn is the limit, so NK6 must walk (9.2.2.4).
    play: [{do: rail, units: [NK6], hexes: [0203, 0303, 0403]}]
    refused: true
