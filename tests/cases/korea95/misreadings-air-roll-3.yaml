format: 1
game: korea95
title: Joint teams and the air limit in scenario 2, after an air roll of 3
scenario: 2
turn: 2
air-roll: 3
air-points: 6
map:
  corners: [4714, 5322]
  places: {south-urban: [4714], south-city: [5222]}
charts:
  unit-types: |
    attacker,armor,mechanized,infantry,helicopter,unconventional,artillery
    open-helicopter,0,0,0,0,0,0
units:
  - {id: a, side: North, hex: 5018}
  - {id: in-town, side: North, hex: 5222}
  - {id: A/2, side: South, type: helicopter, service: us-army, hex: 5017, cf: 8, ma: 16}
  - {id: Avn, side: South, type: helicopter, hex: 5019, cf: 6, ma: 13}
questions:
  # 8.23: only a US Army helicopter, and only on a 1 or 2.
  - {ask: attack, attackers: A/2, targets: 5018, air: 1, expect: {drm: 0}}
  - {ask: attack, attackers: Avn, targets: 5018, air: 1, expect: {drm: 0}}
  # 8.21, 8.24: four points after turn 1, and a city is no cover.
  - {ask: interdict, unit: in-town, air: 4, expect: {legal: true, chance: 2/3}}
