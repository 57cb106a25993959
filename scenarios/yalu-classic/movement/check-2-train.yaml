format: 1
game: yalu-classic
title: The end of the line
prompt: May the 112th ride the railroad to **0503**?
like: yalu-classic/movement/train
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0103, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0404, cf: 4, neutralized: true}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0704, cf: 1}
questions:
  - {ask: rail, unit: 112, hex: 0503, expect: {legal: true}}
exercise:
  key: legal
  rules: [23]
  explain: It could go no further, since even the Thai battalion has a zone, and that covers 0603.
  hints:
    - Which of the two UN units has a zone?
  wrong:
    - answer: false
      because: In Classic only a zone stops a train, and the neutralized ROK division has none (§23B).
