format: 1
game: starter-game
title: The crossing
map:
  corners: [0101, 0806]
  terrain: {rough: [0203, 0303, 0404, 0504]}
  places: {ford: [0601, 0706]}
units:
  - {id: Able, side: Blue, hex: 0102}
  - {id: Baker, side: Blue, hex: 0103}
  - {id: Guard, side: Red, hex: 0801, ma: 1}
