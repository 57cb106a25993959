format: 1
game: korea95
title: Each retreat restriction strikes out a hex in turn
map:
  corners: [4610, 5530]
  terrain: {broken: [4917]}
  hexsides: {river: [5018/5117]}
  routes: {road: [[4715, 4716, 4717]]}
  places: {south-urban: [4715]}
units:
  - {id: x, side: South, hex: 5018, replacement-cf: 3}
  - {id: a, side: North, hex: 5118}
  - {id: chopper, side: South, type: helicopter, hex: 5026, ma: 4}
  - {id: b, side: North, hex: 5027}
  - {id: back, side: South, hex: 4816, replacement-cf: 3}
  - {id: twice, side: South, hex: 4815, replacement: true}
questions:
  - {ask: retreats, unit: x, length: 1, upto: 1, expect: {struck: [5117, 5118]}}
  - {ask: retreats, unit: x, length: 1, upto: 3, expect: {struck: [5019]}}
  - {ask: retreats, unit: x, length: 1, upto: 4, expect: {struck: [5017], hexes: [4917, 4918]}}
  - {ask: retreats, unit: x, length: 1, upto: 5, expect: {struck: [4917], hexes: [4918]}}
  - {ask: retreat, unit: x, path: [5117], expect: {open: false, cites: 7.7}}
  - {ask: retreat, unit: x, path: [5019], expect: {open: true, legal: false}}
  - {ask: retreat, unit: x, path: [4918], expect: {open: true, legal: true}}
  - {ask: retreat, unit: x, path: [4918, 4917], expect: {open: false}}
  - {ask: retreat, unit: chopper, path: [5027], expect: {open: false, cites: 9.4}}
  - {ask: retreat, unit: chopper, path: [5027, 5028, 5029], length: 1, expect: {legal: true, cites: 9.2}}
  - {ask: retreat, unit: chopper, path: [5025, 5024], length: 1, expect: {open: false}}
  - {ask: advances, unit: a, attackers: a, target: 5018, result: D1, expect: {hexes: [5018]}}
  - {ask: advances, unit: x, attackers: a, target: 5018, result: AR, expect: {hexes: [5118]}}
  - {ask: advance, unit: back, path: [4817], attackers: a, target: 5018, result: D1, expect: {legal: false, cites: 7.8}}
  - {ask: replacement, unit: x, expect: {eligible: false, cites: 15.1}}
  - {ask: replacement, unit: back, roll: 1, expect: {eligible: true, turn: 4, cites: 15.2}}
  - {ask: replacement, unit: twice, expect: {eligible: false, cites: 15}}
