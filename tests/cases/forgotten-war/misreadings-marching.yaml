format: 1
game: forgotten-war
title: Modes, movement and zones, where a misreading gives another answer. Each value is worked from the rules.
date: 1951-01-12
side: UN
phase: reaction
map:
  corners: [B01.01, B40.08]
  terrain: {hills: [B04.02, B07.02], rough: [B10.02, B13.02, B16.02, B19.02]}
  hexsides: {minor-river: [B04.01/B04.02, B07.01/B07.02, B13.01/B13.02, B16.01/B16.02, B40.08/B40.07]}
  routes: {road: [[B07.01, B07.02], [B16.01, B16.02]], rail: [[B10.01, B10.02]]}
units:
  - {id: waiting, side: UN, hex: B01.08, ma: 6, strength: 6, marker: reserve}
  - {id: reacting, side: UN, hex: B01.08, ma: 6, released: true}
  - {id: exploiting, side: UN, hex: B01.08, ma: 6, marker: exploit}
  - {id: column, side: UN, hex: B01.08, ma: 3, move-ma: 5, move-strength: 2, mode: move, marker: strat}
  - {id: shaken, side: UN, hex: B01.08, ma: 3, marker: dg}
  - {id: under way, side: UN, hex: B01.08, mode: move, spent: 2}
  - {id: wader, side: UN, hex: B04.01, type: tank, ma: 6}
  - {id: bridged, side: UN, hex: B07.01, type: tank, ma: 6}
  - {id: on sleepers, side: UN, hex: B10.01, type: tank, ma: 6}
  - {id: slow, side: UN, hex: B13.01, type: tank, ma: 4}
  - {id: stormer, side: UN, hex: B16.01, type: tank, ma: 6, fuelled: true}
  - {id: over the bridge, side: Communist, hex: B16.02, defence-only: true}
  - {id: tired, side: UN, hex: B19.01, type: tank, ma: 6, spent: 3, fuelled: true}
  - {id: in the rough, side: Communist, hex: B19.02, defence-only: true}
  # The picket's zone covers B24.02 and B24.03, and the post's B28.01 and B28.02.
  - {id: foot, side: UN, hex: B24.01, ma: 4}
  - {id: tanks, side: UN, hex: B24.01, type: tank, ma: 6}
  - {id: riders, side: UN, hex: B24.01, mobility: truck, ma: 12}
  - {id: picket, side: Communist, hex: B25.03}
  - {id: escorted, side: UN, hex: B28.01, mobility: truck, ma: 12}
  - {id: friend, side: UN, hex: B28.02}
  - {id: post, side: Communist, hex: B29.02}
  - {id: marching, side: Communist, hex: B33.06, mode: move}
  - {id: guns, side: Communist, hex: B35.06, type: artillery}
  - {id: starving, side: Communist, hex: B37.06, oos: true}
  - {id: on the bank, side: Communist, hex: B40.08}
  - {id: across, side: UN, hex: B40.07}
questions:
  - {ask: unit, unit: waiting, expect: {allowance: 3/2, defence: 3}}
  - {ask: unit, unit: reacting, expect: {allowance: 3}}
  - {ask: unit, unit: exploiting, expect: {allowance: 3}}
  - {ask: unit, unit: column, expect: {allowance: 10, defence: 0}}
  - {ask: mode, unit: shaken, mode: move, expect: {legal: true}}
  - {ask: mode, unit: under way, mode: combat, expect: {legal: false, cites: OCS 5.4}}
  - {ask: mode, unit: friend, mode: move, expect: {legal: true}}
  - {ask: mode, unit: across, mode: reserve, expect: {legal: false, cites: OCS 4.5a}}
  # Hills 2 and a frozen river 2; a road; a railroad; rough 3 and a frozen river 2, with 4 MP.
  - {ask: move, unit: wader, path: [B04.02], expect: {cost: 4}}
  - {ask: move, unit: bridged, path: [B07.02], expect: {cost: 1/2}}
  - {ask: move, unit: on sleepers, path: [B10.02], expect: {cost: 1}}
  - {ask: move, unit: slow, path: [B13.02], expect: {legal: true, cost: 5}}
  - {ask: attack, attackers: stormer, targets: B16.02, overrun: true, expect: {legal: false, cites: OCS 8.1b}}
  - {ask: attack, attackers: tired, targets: B19.02, overrun: true, expect: {legal: true}}
  - {ask: move, unit: foot, path: [B24.02, B24.03, B24.04], expect: {legal: true}}
  - {ask: move, unit: tanks, path: [B24.02, B24.03, B24.04], expect: {legal: true}}
  - {ask: move, unit: riders, path: [B24.02, B24.03, B24.04], expect: {legal: false}}
  - {ask: move, unit: escorted, path: [B28.02, B28.03], expect: {legal: true}}
  - {ask: unit, unit: marching, expect: {zoc: false}}
  - {ask: unit, unit: guns, expect: {zoc: false}}
  - {ask: unit, unit: starving, expect: {zoc: false}}
