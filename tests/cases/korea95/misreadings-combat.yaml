format: 1
game: korea95
title: Halvings, militia, losses by printed value, and rivers in a retreat and an advance
map:
  corners: [4010, 5626]
  hexsides: {river: [5012/5013, 5013/5014, 4222/4223, 4223/4224]}
  routes: {road: [[5010, 5011, 5012, 5013, 5014, 5015]]}
  places: {north-urban: [5010], south-urban: [5015], south-city: [5013]}
units:
  - {id: a, side: North, hex: 5012, cf: 5}
  - {id: b, side: North, hex: 5012, cf: 5}
  - {id: x, side: South, size: brigade, hex: 5013, cf: 3}
  - {id: gun, side: South, type: artillery, size: brigade, hex: 5013, cf: 4}
  - {id: lost, side: North, hex: 4222, cf: 6}
  - {id: y, side: South, hex: 4223, cf: 8}
questions:
  # 7.311: a bridged river halves 5 + 5. 14.1 and 13.2: 3, the gun's full 4, and 1 for the city.
  - {ask: attack, attackers: [a, b], targets: 5013, expect: {attack: 5, defence: 8}}
  # 7.31: halved for the river, and again for supply.
  - {ask: attack, attackers: lost, targets: 4223, expect: {attack: 3/2, defence: 4}}
  # 7.5: the attacker matches 3 + 4 + 1, and the defenders lose nothing.
  - {ask: losses, attackers: [a, b], target: 5013, result: AE, expect: {attacker: 8, defender: 0}}
  - {ask: losses, attackers: [a, b], target: 5013, result: AX, expect: {attacker: 8, defender: 0}}
  # 7.5: printed 6 against printed 8, though both are unsupplied.
  - {ask: losses, attackers: lost, target: 4223, result: EX, expect: {attacker: 6, defender: 6}}
  # 7.7: a bridge is open.
  - {ask: retreat, unit: x, path: [5014], attackers: a, expect: {open: true}}
  # 7.83: an unbridged river only into the defending hex.
  - {ask: advance, unit: lost, path: [4223], attackers: lost, target: 4223, result: DE, expect: {legal: true}}
  - {ask: advance, unit: lost, path: [4223, 4224], attackers: lost, target: 4223, result: DE, expect: {legal: false}}
