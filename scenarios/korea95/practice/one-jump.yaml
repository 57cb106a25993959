format: 1
game: korea95
title: One jump a game
prompt: 1 SF jumped on turn 2, and is back at a friendly base. May it make another **airborne assault**, on the open ground at **0405**?
like: korea95/airlift/check-3-again
phase: movement
questions:
  - {ask: may, do: assault, unit: 1 SF, hex: 0405, expect: {legal: false}}
exercise:
  rules: [10.22]
  key: legal
  explain: It may still go by air transport, as often as it likes.
  hints:
    - The limits are for each turn, and also for each unit.
  wrong:
    - answer: true
      because: Each unit makes one assault in the whole game (10.22).
