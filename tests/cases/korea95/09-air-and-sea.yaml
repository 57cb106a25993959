format: 1
game: korea95
title: Helicopters, air transport, raids, landings and infiltration
turn: 4
arrived: [9-meb]
map:
  corners: [4010, 5525]
  terrain: {sea: [4010-5510], shallow-sea: [4025], broken: [4418, 4419], mountain: [4620]}
  hexsides: {mdl: [5018/5118, 5020/5120, 5115/5215], river: [5022/5122]}
  routes: {road: [[4419, 4420]]}
  places:
    north-korea: [5116-5525]
    port: [4211, 5411]
    air-base: [4215, 4620, 5420]
    landing-area: [4611, 4811]
    south-urban: [4215]
    north-city: [5318]
units:
  - {id: avn, side: South, type: helicopter, size: brigade, hex: 4215, ma: 13}
  - {id: sf, side: South, type: airborne-commando, size: brigade, hex: 4215}
  - {id: 1/82, side: South, type: airborne-infantry, service: us-army, formation: 82, size: brigade, hex: 4215}
  - {id: A/101, side: South, type: helicopter, service: us-army, formation: 101, hex: 4215, ma: 16}
  - {id: A/2, side: South, type: helicopter, service: us-army, formation: 2, hex: 4215, ma: 16}
  - {id: raider, side: South, type: airborne-commando, size: brigade, hex: 4211}
  - {id: division, side: South, type: marine, hex: 4211}
  - {id: navy, side: South, type: naval, hex: 4810, cf: 8, range: 1, far-cf: 4, far-range: 2}
  - {id: line, side: South, hex: 5018}
  - {id: isle, side: South, hex: 5115}
  - {id: bank, side: South, hex: 5022}
  - {id: shore, side: South, type: commando, hex: 4813, cf: 2}
  - {id: guard, side: North, type: commando, hex: 4811}
  - {id: inland, side: North, type: commando, hex: 4812}
  - {id: deep, side: North, type: commando, hex: 4814}
  - {id: mole, side: North, type: commando, hex: 5118}
  - {id: mole2, side: North, type: commando, hex: 5215}
  - {id: otter, side: North, type: river-commando, hex: 5122}
  - {id: 239, side: North, type: marine-commando, hex: 5411}
  - {id: para, side: North, type: parachute-recon, hex: 5420}
waiting:
  - {by: sea, turn: 4, unit: {id: 9 MEB, side: South, type: marine, size: brigade, formation: 9-meb, hex: 4211}}
  - {by: sea, turn: 4, unit: {id: 7 MEB, side: South, type: marine, size: brigade, formation: 7-meb, hex: 4211}}
  - {by: replacement, turn: 4, unit: {id: back, side: South, hex: 4215}}
questions:
  - {ask: get-to, unit: avn, hex: 5218, expect: {legal: true, cost: 12, cites: 9.1}}
  - {ask: get-to, unit: avn, hex: 5418, expect: {legal: false}}
  - {ask: get-to, unit: avn, hex: 4811, expect: {legal: false, cites: 9.2}}
  - {ask: lift, unit: avn, passenger: sf, path: [4216], expect: {legal: true, cites: 9.3}}
  - {ask: lift, unit: avn, passenger: 1/82, path: [4216], expect: {legal: false}}
  - {ask: lift, unit: A/2, passenger: 1/82, path: [4216], expect: {legal: false}}
  - {ask: lift, unit: A/101, passenger: 1/82, path: [4216], expect: {legal: true}}
  - {ask: where, do: air-transport, unit: sf, expect: {hexes: [4620], cites: 10.1}}
  - {ask: may, do: assault, unit: sf, hex: 4419, expect: {legal: true, cites: [10.2, 10.21]}}
  - {ask: may, do: assault, unit: sf, hex: 4418, expect: {legal: false}}
  - {ask: may, do: assault, unit: 1/82, hex: 4419, expect: {legal: false}}
  - {ask: may, do: assault, unit: 1/82, hex: 4620, expect: {legal: true}}
  - {ask: may, do: assault, unit: sf, hex: 5318, expect: {legal: false}}
  - {ask: may, do: raid, unit: raider, hex: 5211, expect: {legal: true, cites: 11.2}}
  - {ask: may, do: raid, unit: raider, hex: 5212, expect: {legal: false}}
  - {ask: may, do: raid, unit: sf, hex: 5211, expect: {legal: false}}
  - {ask: may, do: evacuate, unit: raider, hex: 5411, expect: {legal: false, cites: 11.1}}
  - {ask: may, do: evacuate, unit: sf, hex: 4211, expect: {legal: false, cites: 11.4}}
  - {ask: may, do: embark, unit: division, expect: {legal: false, cites: 11.32}}
  - {ask: may, do: embark, unit: raider, expect: {legal: true, cites: 11.5}}
  - {ask: may, do: sail, unit: navy, hex: 4025, expect: {legal: false, cites: 11.6}}
  - {ask: may, do: sail, unit: navy, hex: 4811, expect: {legal: false, cites: 11.61}}
  - {ask: attack, attackers: shore, targets: 4812, support: navy, expect: {attack: 6, cites: 11.62}}
  - {ask: attack, attackers: shore, targets: 4814, support: navy, expect: {legal: false, cites: 11.62}}
  - {ask: entry, unit: 9 MEB, do: land, hex: 4611, expect: {legal: true, hexes: [4611, 4811], cites: 11.351}}
  - {ask: entry, unit: 9 MEB, do: land, hex: 4211, expect: {legal: false, cites: 11.3}}
  - {ask: entry, unit: 7 MEB, do: land, hex: 4611, expect: {legal: false, cites: 11.32}}
  - {ask: entry, unit: back, expect: {hexes: [], cites: 15.3}}
  - {ask: where, do: tunnel, unit: mole, expect: {hexes: [5018], cites: [12.1, 12.12]}}
  - {ask: may, do: tunnel, unit: mole2, hex: 5115, expect: {legal: false, cites: 12.14}}
  - {ask: may, do: tunnel, unit: otter, expect: {legal: false}}
  - {ask: where, do: river, unit: otter, expect: {hexes: [5022], cites: 12.2}}
  - {ask: may, do: seaborne, unit: 239, hex: 4411, expect: {legal: true, cites: [12.3, 12.31]}}
  - {ask: may, do: follow-up, unit: mole, hex: 5411, expect: {legal: false, cites: 12.32}}
  - {ask: may, do: airborne, unit: para, hex: 4419, expect: {legal: true, cites: 12.4}}
  - {ask: may, do: airborne, unit: para, hex: 4215, expect: {legal: false}}
  - {ask: may, do: pre-war, unit: para, hex: 4620, expect: {legal: false, cites: 12.5}}
