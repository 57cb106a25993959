format: 1
game: yalu
title: Sixty factors
prompt: May IV has ended with <from cf=60> supplied Communist factors south of the Parallel, and a US division in Seoul. Who wins?
like: yalu/victory/count
units:
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
  - {id: 112, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: 115, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 39}
  - {id: 116, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 39}
  - {id: 117, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 39}
  - {id: 118, side: Communist, nation: PVA, hex: 0503, cf: 5, army: 40}
  - {id: 119, side: Communist, nation: PVA, hex: 0503, cf: 5, army: 40}
  - {id: 120, side: Communist, nation: PVA, hex: 0503, cf: 5, army: 40}
  - {id: 124, side: Communist, nation: PVA, hex: 0704, cf: 5, army: 42}
  - {id: 125, side: Communist, nation: PVA, hex: 0704, cf: 5, army: 42}
  - {id: 126, side: Communist, nation: PVA, hex: 0704, cf: 5, army: 42}
questions:
  - {ask: victory, expect: {winner: UN, points: 60}}
exercise:
  key: winner
  rules: [20.1, 20.3]
  hints:
    - Which target applies without Seoul?
  wrong:
    - answer: Communist
      because: Without two divisions in Seoul they need 72, and there is no draw.
