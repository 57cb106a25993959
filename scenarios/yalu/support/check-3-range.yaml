format: 1
game: yalu
title: In range?
prompt: The destroyers (<from cf=1>) are next to the 17th, and two hexes from the enemy. May they support the 17th's **attack**?
map:
  corners: [0101, 0705]
  terrain: {sea: [0701-0705, 0603-0605], rough: [0302, 0301, 0201]}
units:
  - {id: 17/7, side: UN, nation: US, size: regiment, hex: 0503, cf: 3}
  - {id: DD1, side: UN, nation: US, type: dd, hex: 0603, cf: 1}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0402, cf: 2}
questions:
  - {ask: attack, attackers: [17/7], targets: [0402], support: [DD1], expect: {legal: false}}
exercise:
  key: legal
  rules: [12.2.2]
  explain: As we read it, they could support its defensive fire, since then its own hex is the defending one.
  hints:
    - Range is counted to the defending hex.
  wrong:
    - {answer: true, because: "Their range is <from cf=1>, and the defending hex is 2 away (12.2.2)."}
