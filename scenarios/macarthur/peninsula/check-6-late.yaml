format: 1
game: macarthur
title: The third pass
prompt: It is turn 28, and Blue is on its third pass through its twelve cards. The die has brought Red nothing yet. Does Red throw for reserves after this turn?
like: macarthur/peninsula/check-4-early
turn: 28
questions:
  - {ask: reserves, side: Red, expect: {throws: true}}
exercise:
  rules: [bataan.reserves]
  key: throws
  explain: It throws every turn now, until it has had 2 Large and 5 Small.
  hints:
    - How many times has Blue turned its pack over?
  wrong:
    - answer: false
      because: Blue has turned its pack over twice, which is when Red's throws begin.
