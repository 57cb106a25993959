format: 1
game: korea95
title: Halving, support, chemicals, die modifiers and losses
air-roll: 2
map:
  corners: [4610, 5530]
  terrain: {mountain: [5027]}
  hexsides: {river: [5012/5112], mdl: [5012/5112, 5012/5111], sea: [5029/5030]}
  routes:
    road:
      - [5210, 5211, 5212, 5213, 5214, 5215, 5216, 5217, 5218, 5219, 5220, 5221, 5222, 5223, 5224, 5225, 5226]
      - [4810, 4811, 4812, 4813, 4814, 4815, 4816, 4817, 4818, 4819, 4820, 4821, 4822, 4823, 4824]
      - [5029, 5030]
  places: {north-urban: [5210], south-urban: [4810], south-city: [5020]}
charts:
  unit-types: |
    attacker,armor,mechanized,infantry,helicopter,unconventional,artillery
    open-armor,0,0,2,0,0,0
    open-infantry,0,0,0,0,0,0
    open-helicopter,0,0,0,0,0,0
  odds: |
    terrain,column A,column B,column C,column D,column E,column F,column G,column H
    open,1:2,1:1,2:1,3:1,4:1,5:1,6:1,7:1
units:
  - {id: wet, side: North, hex: 5112, cf: 7}
  - {id: dry, side: North, hex: 5111, cf: 8}
  - {id: gun, side: North, type: artillery, size: brigade, hex: 5212, cf: 3}
  - {id: close, side: North, type: artillery, size: brigade, hex: 5112, cf: 4}
  - {id: gas, side: North, type: mechanized-corps, hex: 5213, cf: 6}
  - {id: A/2, side: South, type: helicopter, service: us-army, hex: 5012, cf: 2, ma: 16}
  - {id: x, side: South, hex: 5012, cf: 6}
  - {id: rok-gun, side: South, type: artillery, hex: 4912, cf: 5}
  - {id: navy-less, side: South, type: artillery, hex: 4812, cf: 5}
  - {id: ca, side: North, type: combined-arms, size: brigade, hex: 5116, cf: 4}
  - {id: under, side: North, hex: 5116, cf: 4}
  - {id: ca2, side: North, type: combined-arms, size: brigade, hex: 5115, cf: 4}
  - {id: y, side: South, size: brigade, hex: 5016, cf: 4}
  - {id: fled, side: South, hex: 5016, cf: 9, defended: true}
  - {id: town-taker, side: North, hex: 5120, cf: 20}
  - {id: lone-gun, side: South, type: artillery, hex: 5021, cf: 5}
  - {id: lone-corps, side: North, type: corps, hex: 5122, cf: 9}
  - {id: z, side: South, hex: 5023, cf: 4, displaced: true}
  - {id: w, side: North, hex: 5123, cf: 4}
  - {id: tank, side: North, type: armor, hex: 5026, cf: 9, ma: 16}
  - {id: hill, side: South, hex: 5027}
  - {id: bridge, side: North, hex: 5029, cf: 9}
  - {id: isle, side: South, hex: 5030}
questions:
  - {ask: attack, attackers: [wet, dry], targets: 5012, expect: {attack: 15/2, defence: 8, odds: 1:2, cites: [7.311, 7.31, 2.12]}}
  - {ask: attack, attackers: [wet], targets: 5012, expect: {legal: false, odds: 1:3, cites: 7.2}}
  - {ask: attack, attackers: [wet, close], targets: 5012, support: gun, expect: {attack: 17/2, cites: [7.6, 7.62]}}
  - {ask: attack, attackers: [wet], targets: 5012, support: close, expect: {legal: false, cites: 7.62}}
  - {ask: attack, attackers: [close], targets: 5012, support: gun, expect: {legal: false, cites: 7.4}}
  - {ask: attack, attackers: [dry, close], targets: 5012, support: [gun, gas], expect: {legal: false, cites: 7.64}}
  - {ask: attack, attackers: [wet], targets: 5012, chemical: gas, expect: {attack: 7/2, defence: 5, cites: [7.312, 14.4]}}
  - {ask: attack, attackers: [dry], targets: 5012, chemical: gas, expect: {legal: false, cites: 14.4}}
  - {ask: attack, attackers: [wet, dry], targets: 5012, defence-support: rok-gun, defence-air: 2, expect: {defence: 15, drm: -1, cites: [8.22, 8.23]}}
  - {ask: attack, attackers: [wet, dry], targets: 5012, defence-support: navy-less, expect: {legal: false, cites: 7.6}}
  - {ask: attack, attackers: [wet, dry], targets: 5012, defence-air: 4, expect: {legal: false, cites: 8.21}}
  - {ask: attack, attackers: [wet, dry], targets: 5012, air: 1, expect: {legal: false, cites: 8}}
  - {ask: attack, attackers: [x, A/2], targets: 5111, air: 1, expect: {attack: 5, drm: 1}}
  - {ask: attack, attackers: [wet], targets: [5012, 5016], expect: {legal: false, cites: 7}}
  - {ask: attack, attackers: [under], targets: 5016, expect: {defence: 4, drm: 2, cites: [5.4, 7.33, 7.71]}}
  - {ask: attack, attackers: [ca, ca2], targets: 5016, expect: {drm: 3, cites: 14.3}}
  - {ask: attack, attackers: [under, ca2], targets: 5016, lead: ca, expect: {legal: false, cites: 7.33}}
  - {ask: attack, attackers: [town-taker], targets: 5020, expect: {defence: 1, odds: 20:1, column: 7:1, drm: -1, cites: [7.32, 13.2]}}
  - {ask: attack, attackers: [town-taker], targets: 5021, expect: {defence: 1, cites: [7.4, 14.1]}}
  - {ask: attack, attackers: [z], targets: 5122, expect: {defence: 1, cites: 14.2}}
  - {ask: attack, attackers: [w], targets: 5023, expect: {defence: 2, cites: 7.72}}
  - {ask: attack, attackers: [w], targets: 5023, defence-air: 1, expect: {legal: false, cites: 7.72}}
  - {ask: attack, attackers: [tank], targets: 5027, expect: {legal: false, cites: 7.1}}
  - {ask: attack, attackers: [bridge], targets: 5030, expect: {legal: false, cites: 7.1}}
  - {ask: targets, unit: town-taker, expect: {hexes: [5020, 5021]}}
  - {ask: losses, attackers: [wet, dry], target: 5012, result: AX, lose: wet, expect: {attacker: 8, legal: false, cites: 7.5}}
  - {ask: losses, attackers: [wet, dry], target: 5012, result: EX, lose: dry, expect: {attacker: 8, defender: 8, legal: true}}
  - {ask: losses, attackers: [wet, dry], target: 5012, result: AE, lose: [wet, gun], expect: {legal: false, cites: 7.63}}
  - {ask: interdict, unit: wet, air: 3, expect: {chance: 1/3, cites: 8.24}}
  - {ask: interdict, unit: wet, air: 4, expect: {legal: false, cites: 8.21}}
