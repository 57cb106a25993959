format: 1
game: korea95
title: Roads, halved allowances, artillery in a stack and the Marine helicopter
map:
  corners: [4610, 5222]
  terrain: {broken: [5012, 5013]}
  routes: {road: [[5011, 5012, 5013, 5014]]}
charts:
  terrain: |
    terrain,ma-6,ma-12,ma-16
    open,1,2,2
    broken,2,3,4
    road,1,1,1
units:
  - {id: foot, side: North, hex: 5011, fed: false}
  - {id: beside, side: North, hex: 5112}
  - {id: hungry, side: South, type: semi-motorized, hex: 4712, ma: 12, fed: false}
  - {id: one, side: North, hex: 5220}
  - {id: two, side: North, hex: 5220}
  - {id: gun, side: North, type: artillery, size: brigade, hex: 5220}
  - {id: maw, side: South, type: helicopter, service: us-marines, hex: 4718, ma: 16, fed: true}
  - {id: sf, side: South, type: airborne-commando, size: brigade, hex: 4718}
questions:
  # 4.4: the road's rate through a road hexside, and the terrain through any other.
  - {ask: move, unit: foot, path: [5012, 5013], expect: {cost: 2}}
  - {ask: move, unit: beside, path: [5012], expect: {cost: 2}}
  # 6.3: 12 is halved but pays in full; 6 is never affected.
  - {ask: allowance, unit: hungry, expect: {mp: 6}}
  - {ask: move, unit: hungry, path: [4713, 4714], expect: {cost: 4}}
  - {ask: allowance, unit: foot, expect: {mp: 6}}
  # 5.1: two divisions fill a hex.
  - {ask: stack, hex: 5220, expect: {legal: false}}
  # 9.3: the US Marine helicopter takes any airmobile unit.
  - {ask: lift, unit: maw, passenger: sf, path: [4719], expect: {legal: true}}
