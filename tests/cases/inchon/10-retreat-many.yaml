format: 1
game: inchon
title: A retreat may take any path that keeps closing on the nearest source
map:
  corners: [0101, 0808]
  places: {inchon: [0103], airfield: [0808]}
control: {UN: [0103, 0808]}
units:
  - {id: a, side: UN, type: infantry, hex: 0404, cf: 4, pr: 3, ma: 8}
  - {id: x, side: NKPA, type: infantry, hex: 0504, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: retreats, unit: a, length: 1, expect: {hexes: [0303, 0304], cites: 10.11B}}
  - {ask: retreats, unit: a, length: 2, expect: {hexes: [0203, 0204]}}
  - {ask: retreat, unit: a, path: [0304, 0204, 0103], expect: {open: true, legal: true, cites: [10.10A, 10.11B]}}
  - {ask: retreat, unit: a, path: [0403], expect: {open: true, legal: false, cites: 10.11B}}
  - {ask: retreat, unit: a, path: [0304, 0205], expect: {open: true, legal: false, cites: 10.11B}}
  - {ask: retreat, unit: a, path: [0405], expect: {open: false, legal: false, cites: [10.10B, 5.6A]}}
  - {ask: retreat, unit: a, path: [0504], expect: {open: false, legal: false, cites: 10.10B}}
  - {ask: retreat, unit: a, path: [0303, 0404], expect: {open: false, legal: false, cites: 10.11C}}
