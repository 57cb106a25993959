format: 1
game: inchon
title: The rulebook's example
prompt: "Attack 0503 with both Marine battalions. Commit all four guns and ships and **5** air points, then all of red's guns. Now go back: what would **one more** point have done?"
phase: combat
phases: 1
map:
  corners: [0101, 0805]
  terrain: {deep-sea: [0101, 0102, 0103, 0104, 0105], hill: [0701, 0801, 0802]}
  routes: {road: [[0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {inchon: [0203]}
  labels: {0203: Inchon}
control: {UN: [0203]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/11, side: UN, type: artillery, hex: 0302, cf: 3, pr: 4, ma: 10, range: 6}
  - {id: 2/11, side: UN, type: artillery, hex: 0304, cf: 3, pr: 4, ma: 10, range: 6}
  - {id: Jamaica, side: UN, type: cl, hex: 0102, cf: 8, range: 15}
  - {id: Kenya, side: UN, type: cl, hex: 0104, cf: 8, range: 15}
  - {id: 1/70, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
  - {id: 2/70, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
  - {id: 3/70, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
  - {id: 1/18 Arty, side: NKPA, type: artillery, hex: 0702, cf: 2, pr: 2, ma: 8, range: 4}
  - {id: 2/18 Arty, side: NKPA, type: artillery, hex: 0703, cf: 2, pr: 2, ma: 8, range: 4}
  - {id: 3/18 Arty, side: NKPA, type: artillery, hex: 0704, cf: 2, pr: 2, ma: 8, range: 4}
questions:
  - ask: attack
    attackers: [1/5, 2/5]
    targets: [0503]
    support: &fire [1/11, 2/11, Jamaica, Kenya]
    air: 5
    defence-support: &reply [1/18 Arty, 2/18 Arty, 3/18 Arty]
    expect: {attack: 41, defence: 21, column: "1:1"}
  - {ask: attack, attackers: [1/5, 2/5], targets: [0503], support: *fire, air: 6, defence-support: *reply, expect: {column: "2:1"}}
