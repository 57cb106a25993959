format: 1
game: korea95
title: The modifier
prompt: This stack attacks a city in the open. On our chart, armor against infantry there is +<chart unit-types open-armor infantry=2>, and infantry against infantry <chart unit-types open-infantry infantry=0>. The **tanks** are on top. What is the total modifier?
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014], south-city: [4214]}
units:
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4314, cf: 2, ma: 16}
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6}
questions:
  - {ask: attack, attackers: [1 Tk, 4 Inf], targets: [4214], expect: {drm: 1}}
exercise:
  key: drm
  rules: [7.32, 7.33]
  explain: +<chart unit-types open-armor infantry=2> for the tanks, and −1 for the city.
  hints:
    - There are two modifiers. High rolls help the attacker, so which way does a city push?
  wrong:
    - answer: 2
      because: A city takes 1 off the roll.
    - answer: 3
      because: High is good for the attacker, so a city subtracts.
    - answer: -1
      because: The top unit gives the whole stack its type, however small it is.
