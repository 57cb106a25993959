format: 1
game: inchon
title: Fight it out
prompt: Attack with all three and choose a roll of **<roll=2>**. As red, try to retreat without losing a step. Then go back and see what a **6** does.
phase: combat
phases: 1
air-points: 0
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0105, 0205]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {inchon: [0103]}
  labels: {0103: Inchon}
control: {UN: [0103]}
units:
  - {id: 1/1, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/1, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 3/1, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/70, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: 2/70, side: NKPA, hex: 0403, cf: 3, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/1, 2/1, 3/1], targets: [0403], roll: 2, expect: {result: 0/*3}}
