format: 1
game: yalu
title: Backs to the sea
turn: 7
side: UN
phase: morale
phases: 1
show: [communist-zones]
control: {UN: [0603]}
map:
  corners: [0101, 0806]
  terrain: {sea: [0701-0806], mountain: [0401, 0402, 0301], rough: [0503, 0502, 0403, 0302]}
  places: {port: [0603], city: [0603], hungnam: [0603]}
  labels: {0603: Hungnam}
units:
  - {id: US3, side: UN, nation: US, hex: 0603, cf: 10}
  - {id: 112, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 38}
script:
  - predict: Chinese zones close every way out by land. Is the US 3rd in supply in its port?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: In Deluxe a friendly port is a supply source for the UN (5.1.1).
    question: {ask: supply, unit: US3, expect: {supplied: true}}
  - say: So it makes no morale check, and can hold the port for as long as it can beat off attacks.
