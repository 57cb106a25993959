format: 1
game: yalu
title: Squatters
prompt: The Turks have just marched out of Sariwon, and a guerrilla has slipped in behind them. Who controls the city?
control: {UN: [0302]}
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0104]}
  routes: {road: [[0102, 0202, 0302, 0402, 0502, 0602]]}
  places: {city: [0302]}
  labels: {0302: Sariwon}
units:
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0302, cf: 0, ma: 2}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0502, cf: 3}
questions:
  - {ask: hex, hex: 0302, expect: {control: UN}}
exercise:
  key: control
  rules: [2.6]
  hints:
    - Which was the last unit there that is able to control a city?
  wrong:
    - {answer: Communist, because: "A guerrilla cannot control a city, so it stays with the Turks who were there last (2.6)."}
