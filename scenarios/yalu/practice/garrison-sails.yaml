format: 1
game: yalu
title: A garrison with no MP
prompt: The US garrison of Hungnam has 0 MP. Can it leave by sea transfer?
turn: 7
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], rough: [0101, 0201, 0202]}
  places: {port: [0503], hungnam: [0503]}
  labels: {0503: Hungnam}
units:
  - {id: Depot, side: UN, nation: US, type: garrison, size: battalion, hex: 0503, cf: 2, ma: 0, worth: 2}
  - {id: 79, side: Communist, nation: PVA, hex: 0302, cf: 4, army: 27}
exercise:
  options:
    - {text: "Yes, and it lands at a UN port next turn", because: It never returns as a garrison (9.3.5.2).}
    - {text: "Yes, and it leaves the game to become replacements", right: true}
    - {text: "No, it cannot pay 2 MP", because: US garrisons are excused the cost (9.3.5.2).}
  solution: [{do: embark, units: [Depot]}]
  rules: [9.3.5.2]
  hints:
    - Garrisons have an exception, and a price.
