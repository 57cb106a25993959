format: 1
game: forgotten-war
title: Where the UN lives
prompt: "Pusan's port is 4 SP, P'ohang's 1 SP and Mokpo's ½ SP. No enemy is near the railway. Pick every UN supply source."
like: forgotten-war/booklet/shipping/sources
units:
  - {id: 21/24, side: UN, nation: us, hex: B06.03, strength: 6, ar: 4, ma: 3}
questions:
  - {ask: sources, side: UN, expect: {hexes: [B06.03, B07.06, B03.07]}}
exercise:
  key: hexes
  rules: [3.2]
  hints:
    - One source has no port at all.
  wrong:
    - {answer: [B06.03, B07.06], because: One more is a source while a usable railway joins it to another (3.2).}
    - {answer: [B06.03, B07.06, B03.07, B02.03], because: A port under 1 SP is no source (3.2).}
