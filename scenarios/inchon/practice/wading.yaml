format: 1
game: inchon
title: A short wade
prompt: One hex of shallow sea lies between the Marines and 0404. May 1/5 cross it, by **0403**?
phase: movement
map: {corners: [0101, 0705], terrain: {shallow-sea: [0103, 0203, 0303, 0403, 0503, 0603]}}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0402, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: move, unit: 1/5, path: [0403, 0404], expect: {legal: false}}
exercise:
  rules: [9.5]
  key: legal
  explain: It has to march round the head of the inlet.
  hints:
    - Does the depth of the water matter to a ground unit?
  wrong:
    - answer: true
      because: No ground unit enters an all-sea hex, deep or shallow. Marines are no exception.
