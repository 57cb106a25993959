format: 1
game: inchon
title: Kimpo adds 10 air points and Suwon 5
map:
  corners: [2505, 3327]
  places: {airfield: [2505, 3327]}
control: {UN: [2505, 3327]}
air-points: 3
questions:
  - {ask: air, expect: {left: 3, next-turn: 35, cites: [12.3A, 12.3B]}}
