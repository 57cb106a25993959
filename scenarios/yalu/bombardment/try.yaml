format: 1
game: yalu
title: Share it out
prompt: You have guns, a battleship and two air units. Try each mission, and go back to compare.
like: yalu/bombardment/troops
phases: 1
asp: 4
map:
  corners: [0101, 0805]
  terrain: {sea: [0801-0805, 0704, 0705], rough: [0302, 0301, 0401], mountain: [0101, 0201]}
  routes: {road: [[0102, 0202, 0302, 0402, 0502, 0503, 0504, 0505]]}
