format: 1
game: yalu-classic
title: One battalion more
prompt: UN movement has ended with two ROK divisions, a tank battalion and a Thai battalion in 0303. Is that within the limit?
turn: 8
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0601]}
units:
  - {id: ROK6, side: UN, nation: ROK, hex: 0303, cf: 4}
  - {id: ROK7, side: UN, nation: ROK, hex: 0303, cf: 4}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0303, cf: 1}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0303, cf: 1}
questions:
  - {ask: stack, hex: 0303, expect: {legal: false}}
exercise:
  key: legal
  rules: [7]
  explain: The tanks are free, but the Thais bring the limit down to two divisions, and the ROKs fill that.
  hints:
    - When may a UN hex hold three divisions?
  wrong:
    - answer: true
      because: The limit of three is for a stack whose troops are all ROK (§7A).
