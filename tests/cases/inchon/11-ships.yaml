format: 1
game: inchon
title: Ships in or next to the target add 1 in all, and land units cannot touch them
map:
  corners: [0101, 0108]
  terrain: {deep-sea: [0101, 0102]}
  places: {deep-coast: [0103]}
units:
  - {id: far, side: UN, type: ca, hex: 0101, cf: 10, range: 15}
  - {id: next, side: UN, type: ca, hex: 0102, cf: 10, range: 15}
  - {id: same, side: UN, type: ca, hex: 0103, cf: 10, range: 15}
  - {id: x, side: NKPA, type: infantry, hex: 0103, cf: 4, pr: 3, ma: 8}
  - {id: gun, side: NKPA, type: artillery, hex: 0106, cf: 10, pr: 3, ma: 8, range: 6}
questions:
  - {ask: bombard, target: 0103, support: [far], expect: {drm: 0, shock: {x: 1/2}, cites: 11.8A}}
  - {ask: bombard, target: 0103, support: [next], expect: {drm: 1, shock: {x: 2/3}, cites: 11.8B}}
  - {ask: bombard, target: 0103, support: [same], expect: {drm: 1}}
  - {ask: bombard, target: 0103, support: [next, same], expect: {factors: 20, drm: 3}}
  - {ask: attack, attackers: [x], targets: [0102], expect: {legal: false, cites: 11.8C}}
  - {ask: bombard, target: 0102, support: [gun], expect: {legal: false, cites: 11.8C}}
