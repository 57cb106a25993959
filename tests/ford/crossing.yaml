game: ford
title: The crossing
map: {corners: [0101, 0805], terrain: {rough: [0203, 0303]}, places: {ford: [0703]}}
units:
  - {id: A, side: Blue, hex: 0103}
  - {id: B, side: Red, hex: 0801}
