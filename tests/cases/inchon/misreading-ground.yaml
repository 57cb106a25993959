game: inchon
title: Three Seoul hexes and Sogang do not take the city; control needs a visit, and no garrison
turn: 10
map:
  corners: [0101, 0806]
  terrain: {urban: [0603, 0702, 0703, 0802, 0803]}
  places: {inchon: [0106], seoul: [0702, 0703, 0802, 0803], capitol: [0702], kimpo-airfield: [0302],
           suwon-airfield: [0606], objective: [0101]}
control: {UN: [0606, 0702, 0703, 0802, 0603]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/42, side: NKPA, type: armor, size: company, hex: 0806, cf: 2, pr: 3, ma: 12, steps: 1, area: inland}
questions:
  - {ask: objectives, side: UN, expect: {hexes: [0606], cites: [3.4A, 3.4B]}}
  - {ask: objectives, side: NKPA, expect: {hexes: [0101, 0302]}}
  - {ask: objectives, side: UN, unit: 1/5, path: [0302, 0202, 0102], expect: {hexes: [0302, 0606]}}
  - {ask: victory, expect: {seoul: false, points: 2}}
  - {ask: set-up, unit: 1/42, hex: 0406, expect: {legal: false}}
  - {ask: set-up, unit: 1/42, hex: 0506, expect: {legal: true}}
