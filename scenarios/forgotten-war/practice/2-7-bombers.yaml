format: 1
game: forgotten-war
title: Just over the river
prompt: "The sanctuary is in force. May the F-84 barrage the division that waits in B05.05?"
like: forgotten-war/booklet/air/sanctuary
questions:
  - {ask: may-fly, unit: F-84, hex: B05.05, expect: {legal: false}}
exercise:
  key: legal
  rules: [2.7, 2.7b]
  hints:
    - "Which side of the border is it on?"
  wrong:
    - {answer: true, because: "That hex is in China, which UN planes may not enter (2.7b)."}
