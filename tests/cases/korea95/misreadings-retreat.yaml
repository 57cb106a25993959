format: 1
game: korea95
title: A retreat keeps away from its attackers, and not from other enemies
map:
  corners: [4714, 5322]
units:
  - {id: x, side: South, hex: 5018}
  - {id: a, side: North, hex: 5017}
  - {id: idle, side: North, hex: 5020}
questions:
  # 5117 and 4917 touch the attacker. 5019 touches only the unit that did not attack.
  - {ask: retreats, unit: x, length: 1, attackers: a, expect: {hexes: [4918, 5019, 5118]}}
