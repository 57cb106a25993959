format: 1
game: yalu
title: Twice in a turn
prompt: The tanks supported defensive fire in the Communist half of this turn. May they now support the 9th's assault?
turn: 7
side: UN
phase: designation
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0403, cf: 1}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0402, cf: 2}
questions:
  - {ask: attack, attackers: [9/2], targets: [0402], support: [TK1], expect: {legal: true}}
exercise:
  key: legal
  rules: [12.1.3]
  hints:
    - Count their uses by the Combat Phase.
  wrong:
    - answer: false
      because: They may help one defensive fire and one assault in each turn (12.1.3).
