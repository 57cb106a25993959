format: 1
game: inchon
title: The 105th Tank Division also draws supply from three hexes of the south edge
map:
  corners: [0101, 0108]
units:
  - {id: three, side: NKPA, type: armor, hex: 0105, cf: 4, pr: 3, ma: 8, formation: 105-tank}
  - {id: four, side: NKPA, type: armor, hex: 0104, cf: 4, pr: 3, ma: 8, formation: 105-tank}
  - {id: other, side: NKPA, type: armor, hex: 0108, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: three, expect: {supplied: true, cites: 6.5}}
  - {ask: supply, unit: four, expect: {supplied: false, cites: 6.5}}
  - {ask: supply, unit: other, expect: {supplied: false}}
