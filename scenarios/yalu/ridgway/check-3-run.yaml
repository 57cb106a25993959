format: 1
game: yalu
title: A dull Ridgway
prompt: Ridgway has taken command, but his second die was a 6 and his marker is gone. May the US 2nd bug out?
like: yalu/ridgway/check-2-defence
ridgway: in-command
questions:
  - {ask: bug-out, unit: US2, expect: {legal: false}}
exercise:
  key: legal
  rules: [18.3]
  hints:
    - What does the second die decide, and what does it leave alone?
  wrong:
    - answer: true
      because: The second die decides only the +1. Bug-outs end as soon as he commands (18.3).
