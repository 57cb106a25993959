format: 1
game: inchon
title: Supply on a road cannot swerve round an enemy zone
map:
  corners: [0101, 0420]
  routes: {road: [[0201, 0202, 0203, 0204, 0205, 0206, 0207, 0208, 0209, 0210, 0211, 0212, 0213, 0214, 0215, 0216]]}
  places: {inchon: [0201]}
control: {UN: [0201]}
units:
  - {id: x, side: NKPA, type: infantry, hex: 0104, cf: 4, pr: 3, ma: 8}
  - {id: near, side: UN, type: infantry, hex: 0210, cf: 4, pr: 3, ma: 8}
  - {id: far, side: UN, type: infantry, hex: 0216, cf: 4, pr: 3, ma: 8}
questions:
  # The road is open as far as 0203, which is 13 hexes from 0216.
  - {ask: supply, unit: near, expect: {supplied: true}}
  - {ask: supply, unit: far, expect: {supplied: false, cites: [6.4, 6.2B]}}
