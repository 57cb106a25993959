format: 1
game: korea95
title: Joint teams in scenario 2, after an air roll of 2
scenario: 2
turn: 2
air-roll: 2
air-points: 6
map:
  corners: [4714, 5322]
  places: {south-urban: [4714]}
charts:
  unit-types: |
    attacker,armor,mechanized,infantry,helicopter,unconventional,artillery
    open-helicopter,0,0,0,0,0,0
units:
  - {id: a, side: North, hex: 5018}
  - {id: A/2, side: South, type: helicopter, service: us-army, hex: 5017, cf: 8, ma: 16}
  - {id: Avn, side: South, type: helicopter, hex: 5019, cf: 6, ma: 13}
questions:
  # 8.23: only a US Army helicopter, and only on a 1 or 2.
  - {ask: attack, attackers: A/2, targets: 5018, air: 1, expect: {drm: 1}}
  - {ask: attack, attackers: Avn, targets: 5018, air: 1, expect: {drm: 0}}
