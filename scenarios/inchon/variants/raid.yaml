format: 1
game: inchon
title: The commandos land
options: [17.3]
prompt: Press **Land**, and put the SAG on any free coastal hex. It still has all <from ma=12> points. Now walk it straight past red's battalions.
turn: 3
phase: movement
phases: 1
show: [nkpa-zones]
map:
  corners: [0101, 0805]
  terrain: {deep-sea: [0101-0105], hill: [0401, 0501, 0605], urban: [0203]}
  routes: {road: [[0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {deep-coast: [0201, 0202, 0203, 0204, 0205], kimpo-airfield: [0703]}
  labels: {0703: Kimpo}
units:
  - {id: 1/226, side: NKPA, type: marine, hex: 0203, cf: 2, back-cf: 4, pr: 2, ma: 8, reduced: true}
  - {id: 1/107S, side: NKPA, type: security, hex: 0402, cf: 3, pr: 2, ma: 8}
  - {id: 2/107S, side: NKPA, type: security, hex: 0504, cf: 3, pr: 2, ma: 8}
schedule:
  - {name: the SAG, by: coast, turn: 2, units: [{id: SAG, side: UN, type: commando, hex: 0203, cf: 3, pr: 5, ma: 12}]}
