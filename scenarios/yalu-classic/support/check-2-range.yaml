format: 1
game: yalu-classic
title: Inland
prompt: The 9th Regiment attacks the 112th. The cruiser has a range of <from cf=2>. May it give support?
like: yalu-classic/support/pile
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0503, cf: 3}
  - {id: CA, side: UN, nation: US, type: ca, hex: 0703, cf: 2}
  - {id: 112, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
questions:
  - {ask: attack, attackers: [9/2], targets: [0403], support: [CA], expect: {legal: true}}
exercise:
  key: legal
  rules: [12]
  explain: The 112th is too far off to bombard, but the regiment is only two hexes away.
  hints:
    - For support, which hex is the range counted to?
  wrong:
    - answer: false
      because: That counts to the enemy, as in Deluxe. Classic counts to the supported unit.
