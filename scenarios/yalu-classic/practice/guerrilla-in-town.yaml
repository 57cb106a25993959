format: 1
game: yalu-classic
title: A guerrilla in town
prompt: UN troops were the last to pass through Wonsan. A guerrilla now stands there alone. Who controls it?
turn: 7
control: {UN: [0503]}
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], rough: [0101, 0201, 0202]}
  places: {port: [0503], wonsan: [0503]}
  labels: {0503: Wonsan}
units:
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0503}
  - {id: US3, side: UN, nation: US, hex: 0304, cf: 10}
questions:
  - {ask: hex, hex: 0503, expect: {control: UN}}
exercise:
  key: control
  rules: [19]
  hints:
    - Not every counter can take a city.
  wrong:
    - answer: Communist
      because: Guerrillas do not count for control (§19).
