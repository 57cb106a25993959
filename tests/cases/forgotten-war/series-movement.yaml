format: 1
game: forgotten-war
title: Leg, track and truck over the terrain chart, and among enemy zones
map:
  corners: [B01.01, B30.08]
  terrain: {mountain: [B01.02, B04.02], rough: [B07.02, B10.02], sea: [B02.01]}
  hexsides: {minor-river: [B07.01/B07.02, B10.01/B10.02, B28.01/B28.02], lake: [B13.01/B13.02], impassable: [B13.01/B14.01]}
  routes: {road: [[B04.01, B04.02], [B10.01, B10.02]]}
markers: {communist-trainbusting: [B25.03]}
units:
  - {id: climber, side: UN, hex: B01.01, ma: 3}
  - {id: tank, side: UN, hex: B01.01, type: tank, ma: 6}
  - {id: convoy, side: UN, hex: B04.01, type: truck, ma: 45}
  - {id: slow, side: UN, hex: B07.01, ma: 2}
  - {id: jeeps, side: UN, hex: B07.01, mobility: truck, ma: 12}
  - {id: bridged, side: UN, hex: B10.01, mobility: truck, ma: 12}
  - {id: skater, side: UN, hex: B13.01}
  - {id: foot, side: UN, hex: B16.01, ma: 4}
  - {id: riders, side: UN, hex: B16.01, mobility: truck, ma: 12}
  - {id: picket, side: Communist, hex: B17.03}
  - {id: escorted, side: UN, hex: B20.01, mobility: truck, ma: 12}
  - {id: friend, side: UN, hex: B20.02}
  - {id: post, side: Communist, hex: B21.02}
  - {id: bombed foot, side: UN, hex: B25.01, ma: 6}
  - {id: bombed tank, side: UN, hex: B25.01, type: tank, ma: 6}
  - {id: sappers, side: UN, hex: B28.01, type: hq, throw: 5}
  - {id: wader, side: UN, hex: B28.01}
  - {id: waiting, side: UN, hex: B01.08, ma: 6, marker: reserve}
  - {id: shaken, side: UN, hex: B01.08, ma: 3, strength: 6, ar: 3, marker: dg}
  - {id: column, side: UN, hex: B01.08, move-ma: 5, strength: 6, mode: move, marker: strat}
  - {id: battalion, side: UN, hex: B01.08, size: battalion, move-ma: 5}
  - {id: division, side: UN, hex: B01.08, steps: 4, lost: 1}
  - {id: loot, side: Communist, hex: B04.08, type: supply, sp: 1}
  - {id: guns, side: UN, hex: B04.07, type: artillery}
questions:
  - {ask: move, unit: climber, path: [B01.02], expect: {legal: true, cost: 3}}
  - {ask: move, unit: climber, path: [B01.02, B01.03], expect: {legal: false}}
  - {ask: move, unit: climber, path: [B02.01], expect: {legal: false, cites: OCS 6.2c}}
  - {ask: reach, unit: climber, expect: {hexes: [B01.02]}}
  - {ask: move, unit: tank, path: [B01.02], expect: {legal: false, cites: OCS 6.2c}}
  - {ask: move, unit: convoy, path: [B04.02], expect: {legal: true, cost: 1/2, cites: OCS 6.2a}}
  - {ask: move, unit: convoy, path: [B04.02, B04.03], expect: {legal: false, cites: OCS 6.1d}}
  - {ask: move, unit: slow, path: [B07.02], expect: {legal: true, cost: 3, cites: OCS 6.1c}}
  - {ask: move, unit: jeeps, path: [B07.02], expect: {legal: true, cost: 10}}
  - {ask: move, unit: bridged, path: [B10.02], expect: {cost: 1/2}}
  - {ask: move, unit: skater, path: [B13.02], expect: {legal: false, cites: 1.1g}}
  - {ask: move, unit: skater, path: [B14.01], expect: {legal: false, cites: 1.1i}}
  - {ask: move, unit: foot, path: [B16.02, B16.03, B16.04], expect: {legal: true, cost: 3, cites: OCS 4.5}}
  - {ask: move, unit: riders, path: [B16.02, B16.03], expect: {legal: false, cites: OCS 4.5a}}
  - {ask: move, unit: foot, path: [B16.02, B17.03], expect: {legal: false, cites: OCS 4.8c}}
  - {ask: move, unit: escorted, path: [B20.02, B20.03], expect: {legal: true, cites: OCS 4.5b}}
  - {ask: mode, unit: friend, mode: reserve, expect: {legal: false, cites: OCS 4.5a}}
  - {ask: mode, unit: shaken, mode: strat, expect: {legal: false, cites: OCS 5.10}}
  - {ask: mode, unit: shaken, mode: move, expect: {legal: true}}
  - {ask: move, unit: bombed foot, path: [B25.02, B25.03], expect: {cost: 3, cites: OCS 14.8}}
  - {ask: move, unit: bombed tank, path: [B25.02, B25.03], expect: {cost: 4}}
  - {ask: move, unit: wader, path: [B28.02], expect: {cost: 1, cites: OCS 13.8b}}
  - {ask: unit, unit: waiting, expect: {allowance: 3/2, zoc: false, attack: 0, defence: 1/2}}
  - {ask: unit, unit: shaken, expect: {allowance: 3/2, attack: 3, ar: 2, zoc: false}}
  - {ask: unit, unit: column, expect: {allowance: 10, defence: 0, ar: 0}}
  - {ask: unit, unit: sappers, expect: {defence: 5, ar: 0, zoc: false}}
  - {ask: move, unit: column, path: [B01.07], expect: {legal: false, cites: OCS 5.8b}}
  - {ask: stack, hex: B01.08, expect: {legal: true, re: 13/2}}
  - {ask: cargo, units: [battalion, jeeps, convoy], expect: {sp: 9/4, cites: [OCS 4.7b, OCS 4.7c]}}
  - {ask: move, unit: guns, path: [B04.08], expect: {legal: false, cites: OCS 4.8c}}
  - {ask: zoc, side: Communist, expect: {hexes: [B16.02, B16.03, B17.02, B17.04, B18.02, B18.03, B20.01, B20.02, B21.01, B21.03, B22.01, B22.02]}}
