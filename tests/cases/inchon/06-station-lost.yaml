format: 1
game: inchon
title: Seoul station is no source once the UN has held it, even when retaken
map:
  corners: [0101, 0505]
  terrain: {urban: [0303]}
  places: {seoul-station: [0303]}
station-lost: true
units:
  - {id: x, side: NKPA, type: infantry, hex: 0303, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: x, expect: {supplied: false, cites: 6.3.2}}
