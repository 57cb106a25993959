format: 1
game: korea95
title: After the jump
prompt: 1 SF, a 2v6, has just made an **airborne assault**. How many **MP** may it spend in this turn?
like: korea95/airlift/check-3-again
phase: movement
units:
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 0304, cf: 2, ma: 6, origin: stand-in, jumped: true, moved: true, limit: 0, journey: assault, supplied-by: assault}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
questions:
  - {ask: allowance, unit: 1 SF, expect: {mp: 0}}
exercise:
  rules: [10.21]
  key: mp
  explain: It stays where it came down, though it may attack.
  hints:
    - A jump is harder on a unit than a flight between bases.
  wrong:
    - answer: 3
      because: Half the allowance is for air transport (10.1).
    - answer: 2
      because: Two MP is for those who come by sea (11.2).
