format: 1
game: korea95
title: Total, or die?
prompt: Two divisions attack infantry in a **city**. Nothing else changes the roll. What is the **die modifier**?
phase: combat
map: {corners: [4011, 4518], routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}, places: {south-urban: [4014], south-city: [4214]}}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6, origin: stand-in}
questions:
  - {ask: attack, attackers: [1 Inf, 2 Inf], targets: [4214], expect: {drm: -1}}
exercise:
  rules: [7.3, 7.32]
  key: drm
  explain: The city's militia changes the total, and the city itself changes the die.
  hints:
    - High rolls are good for the attacker.
  wrong:
    - answer: 1
      because: A city helps the defender, and here that means a lower roll.
    - answer: 0
      because: A city changes the die as well as adding militia (7.32).
