format: 1
game: macarthur
title: Ten in a town
prompt: Blue ends its turn with **six Large** and **four Small** units in Taegu. May they all stay?
map: {towns: [Pusan, Taegu, Kumchon], routes: {solid: [[Pusan, Taegu, Kumchon]]}}
units:
  - {id: BL1, side: Blue, town: Taegu, size: large}
  - {id: BL2, side: Blue, town: Taegu, size: large}
  - {id: BL3, side: Blue, town: Taegu, size: large}
  - {id: BL4, side: Blue, town: Taegu, size: large}
  - {id: BL5, side: Blue, town: Taegu, size: large}
  - {id: BL6, side: Blue, town: Taegu, size: large}
  - {id: BS1, side: Blue, town: Taegu}
  - {id: BS2, side: Blue, town: Taegu}
  - {id: BS3, side: Blue, town: Taegu}
  - {id: BS4, side: Blue, town: Taegu}
questions:
  - {ask: stack, hex: Taegu, expect: {legal: true}}
exercise:
  rules: [positioning]
  key: legal
  explain: The limit counts pieces, whatever their size.
  hints:
    - Does a Large unit take more room?
  wrong:
    - answer: false
      because: A Large unit is worth two Small ones in battle, but takes one place in a town.
