format: 1
game: forgotten-war
title: Supply and trace, where a misreading gives another answer. Sea keeps each column of hexes apart.
map:
  corners: [B01.01, B40.12]
  ground: sea
  terrain:
    open:
      [B01.01, B01.02, B01.03, B01.04, B01.05, B01.06, B01.07, B01.08, B01.09,
       B07.01, B07.02, B07.03, B07.04, B07.05, B07.06, B07.07,
       B10.01, B10.02, B10.03, B10.04,
       B13.01, B13.02, B13.03, B13.04,
       B16.01, B16.02, B16.03, B16.04, B16.05, B16.06, B16.07, B16.08, B16.09,
       B19.01, B19.02, B19.03, B19.04, B19.05, B19.06, B19.07, B19.08, B19.09,
       B22.01, B22.02,
       B25.01, B25.02, B25.03, B25.04, B25.05, B25.06, B25.07, B25.08, B25.09, B25.10,
       B28.01, B28.02, B28.03, B28.04, B28.05, B28.06, B28.07, B28.08, B28.09, B28.10,
       B31.01, B31.02, B31.03, B31.04, B31.05, B31.06, B31.07, B31.08, B31.09, B31.10,
       B34.01, B34.02,
       B11.03, B14.02, B32.03]
    hills: [B04.01, B04.02, B04.03, B04.04]
  routes:
    road: [[B01.01, B01.02, B01.03, B01.04, B01.05, B01.06, B01.07, B01.08, B01.09]]
    rail:
      - [B25.01, B25.02, B25.03, B25.04, B25.05, B25.06, B25.07, B25.08, B25.09, B25.10]
      - [B28.01, B28.02, B28.03, B28.04, B28.05, B28.06, B28.07, B28.08, B28.09, B28.10]
      - [B31.01, B31.02, B31.03, B31.04, B31.05, B31.06, B31.07, B31.08, B31.09, B31.10]
  places: {un-source: [B25.01, B28.01, B31.01], village: [B28.08, B31.08], port-2t: [B34.01]}
units:
  - {id: d1, side: UN, hex: B01.01, type: supply, sp: 1}
  - {id: by road, side: UN, hex: B01.09}
  - {id: d4, side: UN, hex: B04.01, type: supply, sp: 1}
  - {id: in the hills, side: UN, hex: B04.04}
  - {id: d7, side: UN, hex: B07.01, type: supply, sp: 1}
  - {id: six off, side: UN, hex: B07.07}
  - {id: d10, side: UN, hex: B10.01, type: supply, sp: 1}
  - {id: cut off, side: UN, hex: B10.04}
  - {id: raider, side: Communist, hex: B11.03}
  - {id: d13, side: UN, hex: B13.01, type: supply, sp: 1}
  - {id: held open, side: UN, hex: B13.04}
  - {id: guard, side: UN, hex: B13.02}
  - {id: second guard, side: UN, hex: B13.03}
  - {id: sniper, side: Communist, hex: B14.02}
  - {id: d16, side: UN, hex: B16.01, type: supply, sp: 1}
  - {id: packed HQ, side: UN, hex: B16.05, type: hq, throw: 8, move-throw: 6, mode: move, marker: strat}
  - {id: beyond, side: UN, hex: B16.09}
  - {id: d19, side: UN, hex: B19.01, type: supply, sp: 1}
  - {id: ROK HQ, side: UN, hex: B19.05, type: hq, nation: rok, throw: 8}
  - {id: Americans, side: UN, hex: B19.09}
  - {id: d22, side: UN, hex: B22.01, type: supply, sp: 5}
  - {id: division, side: UN, hex: B22.02, steps: 3}
  - {id: tanks, side: UN, hex: B22.02, type: tank, size: battalion}
  - {id: riders, side: UN, hex: B22.02, mobility: truck, size: battalion}
  - {id: convoy, side: UN, hex: B22.02, type: truck}
  - {id: on the line, side: UN, hex: B25.10}
  - {id: past the village, side: UN, hex: B28.10}
  - {id: past the raid, side: UN, hex: B31.10}
  - {id: wrecker, side: Communist, hex: B32.03}
  - {id: by the jetty, side: UN, hex: B34.02}
questions:
  # Seven hexes of road are 3½ MP; two of hills are 6; five of open ground are 5.
  - {ask: draw, unit: by road, expect: {reaches: true}}
  - {ask: draw, unit: in the hills, expect: {reaches: false}}
  - {ask: draw, unit: six off, expect: {reaches: true, cites: OCS 12.3c}}
  - {ask: draw, unit: cut off, expect: {reaches: false}}
  - {ask: draw, unit: held open, expect: {reaches: true}}
  - {ask: draw, unit: beyond, expect: {reaches: false}}
  - {ask: draw, unit: Americans, expect: {reaches: false}}
  - {ask: combat-supply, units: division, expect: {tokens: 3}}
  - {ask: combat-supply, units: division, defending: true, expect: {tokens: 2}}
  - {ask: fuel, units: [tanks, riders, convoy], expect: {tokens: 2}}
  - {ask: eat, units: division, expect: {tokens: 2}}
  - {ask: eat, units: [division, tanks, riders], expect: {tokens: 2}}
  - {ask: supply, unit: division, expect: {supplied: false}}
  - {ask: supply, unit: on the line, expect: {supplied: false}}
  - {ask: supply, unit: past the village, expect: {supplied: true, cites: OCS 13.3c}}
  - {ask: supply, unit: past the raid, expect: {supplied: false}}
  - {ask: supply, unit: by the jetty, expect: {supplied: false}}
