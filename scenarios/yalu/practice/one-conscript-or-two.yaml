format: 1
game: yalu
title: Two rules disagree
prompt: The Communists hold Pyongyang and no other city. Rule 6.1.1.3 and section 17 disagree, and this tutor follows section 17. How many conscripts are drafted?
turn: 7
side: Communist
phase: reinforcement
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  places: {pyongyang: [0303]}
  labels: {0303: Pyongyang}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0604, cf: 10}
questions:
  - {ask: conscripts, expect: {drafted: 1}}
exercise:
  key: drafted
  rules: [6.1.1.3]
  explain: Agree on this with your opponent before you play.
  hints:
    - Section 17 counts cities.
  wrong:
    - answer: 2
      because: Two for Pyongyang is the figure in 6.1.1.3, which matches Classic. Section 17 gives one for each city (6.1.1.3).
