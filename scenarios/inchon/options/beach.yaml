format: 1
game: inchon
title: Supply over the beach
options: [16.5]
prompt: Red still holds Inchon, so no UN unit has a supply line. Choose the one hex that the landing ships supply. Try the inland one too.
turn: 2
phase: supply
phases: 1
map: {from: inchon, corners: [1307, 2012]}
units:
  - {id: 1/22, side: NKPA, hex: 1610, cf: 5, pr: 3, ma: 8}
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1510, cf: 7, pr: 5, ma: 10}
  - {id: 1/1, side: UN, type: marine, formation: 1-marine, hex: 1710, cf: 7, pr: 5, ma: 10}
  - {id: 2/1, side: UN, type: marine, formation: 1-marine, hex: 1710, cf: 7, pr: 5, ma: 10}
  - {id: 3/1, side: UN, type: marine, formation: 1-marine, hex: 1811, cf: 7, pr: 5, ma: 10}
