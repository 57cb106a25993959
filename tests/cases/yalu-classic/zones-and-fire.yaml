format: 1
game: yalu-classic
title: Every unit has a zone, friends hold no retreat open, and fire may span hexes
map:
  corners: [0101, 1616]
  terrain: {sea: [0101]}
  places: {port: [0808], south-of-parallel: [0403]}
units:
  - {id: battalion, side: UN, size: battalion, hex: 0404, cf: 1}
  - {id: division, side: UN, hex: 0504, cf: 13}
  - {id: dd, side: UN, type: dd, hex: 0101}
  - {id: ashore, side: UN, hex: 0808, neutralized: true}
  - {id: a, side: Communist, hex: 0403, cf: 14}
  - {id: b, side: Communist, hex: 0304, cf: 2}
  - {id: c, side: Communist, hex: 0503, cf: 2}
questions:
  - ask: zoc
    side: UN
    expect: {hexes: [0102, 0201, 0304, 0305, 0403, 0404, 0405, 0503, 0504, 0505, 0603, 0604], cites: [8, 16]}
  - {ask: retreat, unit: battalion, path: [0504, 0604], expect: {open: false, cites: 10}}
  - {ask: retreat, unit: a, path: [0304, 0204], expect: {open: false, cites: 10}}
  - {ask: supply, unit: ashore, expect: {supplied: false, cites: 14}}
  - {ask: attack, attackers: [a], targets: [0404, 0504], expect: {legal: true, column: 1:1, asp: 1, cites: [9, 15]}}
  - {ask: attack, attackers: [a], targets: [0404], kind: unsupplied, expect: {attack: 14, column: 1:2, asp: 0}}
  - {ask: attack, attackers: [a], targets: [0404], artillery: 2, expect: {legal: false, cites: 15}}
  - {ask: attack, attackers: [c], targets: [0504], expect: {legal: false, odds: 1:7, cites: 9}}
  - {ask: attack, attackers: [division], targets: [0403, 0503], kind: defensive-fire, expect: {legal: true, defence: 16, cites: 25B}}
  - {ask: stack, hex: 0403, expect: {legal: true, cites: 7B}}
  - {ask: hex, hex: 0808, expect: {control: UN, cites: 19}}
  - {ask: victory, expect: {points: 14, winner: UN, cites: 3}}
