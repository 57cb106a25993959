format: 1
game: inchon
title: A supply line may end on a source that is in an enemy zone
map:
  corners: [0101, 0108]
  places: {airfield: [0102]}
control: {UN: [0102]}
units:
  - {id: x, side: NKPA, type: infantry, hex: 0101, cf: 4, pr: 3, ma: 8}
  - {id: a, side: UN, type: infantry, hex: 0106, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: a, expect: {supplied: true, cites: [5.5, 6.3.1]}}
