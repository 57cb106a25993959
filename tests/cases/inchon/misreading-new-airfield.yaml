format: 1
game: inchon
title: An airfield just taken pays from the next turn
phase: combat
air-points: 12
map:
  places: {kimpo-airfield: [0801]}
control: {UN: [0801]}
questions:
  - {ask: air, expect: {left: 12, next-turn: 30}} # 12.3A
