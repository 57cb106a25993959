game: inchon
title: A whole turn
prompt: Take the hill.
map:
  corners: [0101, 0906]
  terrain: {hill: [0604], deep-sea: [0101, 0102, 0103, 0104, 0105, 0106], urban: [0203]}
  places: {inchon: [0203], deep-coast: [0201, 0202, 0203, 0204, 0205, 0206]}
  routes: {road: [[0203, 0303, 0404, 0504, 0604, 0704, 0804, 0904]]}
control: {UN: [0203]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0504, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0504, cf: 7, pr: 5, ma: 10}
  - {id: A/1 Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0504, cf: 3, pr: 5, ma: 10}
  - {id: 1/11, side: UN, type: artillery, formation: 1-marine, hex: 0303, cf: 3, pr: 4, ma: 10, range: 6}
  - {id: Kenya, side: UN, type: cl, hex: 0102, cf: 8, range: 15}
  - {id: 1/22, side: NKPA, hex: 0604, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0604, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/5, 2/5], targets: [0604]}
