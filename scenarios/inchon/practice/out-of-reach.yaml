format: 1
game: inchon
title: Within sight
prompt: It is the UN's Combat Phase. Pick every enemy hex that **1/5** may attack.
phase: combat
map: {corners: [0101, 0705], terrain: {urban: [0402]}}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0402, cf: 4, pr: 3, ma: 8}
  - {id: 3/22, side: NKPA, hex: 0603, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: targets, unit: 1/5, expect: {hexes: [0402, 0503]}}
exercise:
  rules: [10.1]
  key: hexes
  explain: Troops attack the hexes next to them, whether or not their zone reaches there.
  hints:
    - Only guns, ships and aircraft fight from a distance.
  wrong:
    - answer: [0503]
      because: No zone reaches into a town, but an attack does.
    - answer: [0402, 0503, 0603]
      because: 0603 is two hexes away.
