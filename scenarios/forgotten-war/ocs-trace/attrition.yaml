format: 1
game: forgotten-war
title: Three hungry stacks
map:
  corners: [C01.01, C07.03]
  ground: hills
  terrain: {mountain: [C01.01, C03.01, C03.03, C05.03, C07.01]}
units:
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C02.02, strength: 8, ar: 5, ma: 3, oos: true}
  - {id: 7/1Mar, side: UN, nation: usmc, hex: C02.02, strength: 8, ar: 5, ma: 3, oos: true}
  - {id: 19/24, side: UN, nation: us, hex: C04.02, strength: 5, ar: 2, ma: 3, oos: true}
  - {id: 21/24, side: UN, nation: us, hex: C04.02, strength: 5, ar: 2, ma: 3, oos: true}
  - {id: ROK 3, side: UN, nation: rok, hex: C06.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3, oos: true}
  - {id: ROK 5, side: UN, nation: rok, hex: C06.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3, oos: true}
script:
  - say: Marines, at action rating <from ar=5>, usually lose nothing.
    question: {ask: attrition, hex: C02.02, expect: {chances: {0: 13/18, 1: 7/36, 2: 1/12}}}
  - say: Green regiments, at <from ar=2>, are usually both gone in one turn.
    question: {ask: attrition, hex: C04.02, expect: {chances: {0: 1/12, 1: 7/36, 2: 13/18}}}
  - predict: Six steps at action rating <from ar=3> huddle in one hex. Is there safety in numbers?
    hexes: [C06.02]
    options:
      - {text: "Yes", because: There are more mouths to feed.}
      - {text: "No", right: true}
    say: "**Five or more steps add 3** to the roll. This stack hardly ever escapes loss, and is wiped out more than one time in four."
    question: {ask: attrition, hex: C06.02, expect: {chances: {0: 1/36, 1: 5/36, 2: 1/4, 4: 11/36, 6: 5/18}}}
