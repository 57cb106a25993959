game: inchon
title: Commandos ignore zones and live off the coast
options: [17.3]
map: {corners: [0101, 0808], places: {shallow-coast: [0301]}}
units:
  - {id: SAG, side: UN, type: commando, hex: 0301, cf: 2, pr: 5, ma: 12, reduced: true}
  - {id: inland, side: UN, type: commando, hex: 0707, cf: 3, pr: 5, ma: 12}
  - {id: enemy, side: NKPA, hex: 0403, cf: 4, ma: 8}
questions:
  - {ask: move, unit: SAG, path: [0302, 0303, 0304], expect: {legal: true, cites: 17.3D}}
  - {ask: move, unit: SAG, path: [0302, 0403], expect: {legal: false, cites: 9.3}}
  - {ask: retreat, unit: SAG, path: [0302], expect: {legal: true, cites: 17.3D}}
  - {ask: supply, unit: SAG, expect: {supplied: true, cites: 17.3C}}
  - {ask: supply, unit: inland, expect: {supplied: false}}
  - {ask: replacement, unit: SAG, expect: {legal: false, cites: 17.3E}}
