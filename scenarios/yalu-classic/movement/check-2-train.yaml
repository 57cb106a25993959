format: 1
game: yalu-classic
title: The end of the line
prompt: May the 112th ride the railroad to **0803**?
like: yalu-classic/movement/train
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0103, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0404, cf: 4, neutralized: true}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0704, cf: 1}
questions:
  - {ask: rail, unit: 112, hex: 0803, expect: {legal: false}}
exercise:
  key: legal
  rules: [23]
  explain: It could pass the ROK division, but not the Thais.
  hints:
    - Which of the two UN units has a zone?
  wrong:
    - answer: true
      because: Even a lone battalion has a zone in Classic, and a train may not enter one.
