format: 1
game: yalu
title: One more for Seoul
prompt: It is Apr II, and the UN holds Seoul. How many dead ROK regiments or battalions may it rebuild this turn, at most?
side: UN
phase: reinforcement
turn: 19
control: {UN: [0203, 0402]}
map:
  corners: [0101, 0705]
  terrain: {sea: [0101-0105, 0204, 0205], rough: [0601, 0701, 0702]}
  routes: {road: [[0203, 0303, 0402, 0503, 0603, 0704, 0705]]}
  places: {seoul: [0402], inchon: [0203], port: [0203], to-pusan: [0705]}
  labels: {0402: Seoul, 0203: Inchon, 0705: To Pusan}
units:
  - {id: 29Br, side: UN, nation: UK, size: brigade, hex: 0502, cf: 4}
dead:
  - {id: 9/R11, side: UN, nation: ROK, size: regiment, hex: 0402, cf: 1}
  - {id: 13/R11, side: UN, nation: ROK, size: regiment, hex: 0402, cf: 1}
questions:
  - {ask: replacements, side: UN, expect: {rok: 3}}
exercise:
  key: rok
  rules: [6.2.2.1.a]
  hints:
    - April adds one with a condition.
  wrong:
    - answer: 2
      because: From April there is one more, which must appear in Seoul (6.2.2.1.a).
