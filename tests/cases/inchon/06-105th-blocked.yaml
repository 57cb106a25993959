format: 1
game: inchon
title: The 105th's short line must be clear of enemy zones
map:
  corners: [0101, 0208]
  terrain: {deep-sea: [0205, 0206, 0208]}
units:
  - {id: a, side: UN, type: infantry, hex: 0207, cf: 4, pr: 3, ma: 8}
  - {id: tank, side: NKPA, type: armor, hex: 0105, cf: 4, pr: 3, ma: 8, formation: 105-tank}
questions:
  - {ask: supply, unit: tank, expect: {supplied: false, cites: 6.5}}
