format: 1
game: inchon
title: Neither the west edge nor an unlinked town supplies the NKPA
map:
  terrain: {urban: [0505]}
  routes: {road: [[0103, 0203, 0303]], rail: [[0703, 0803]]}
questions:
  - {ask: sources, side: NKPA, expect: {hexes: [0803]}} # 6.3.2
