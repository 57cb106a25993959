format: 1
game: korea95
title: In the shallows
prompt: May the naval unit move to **0402**, a hex of shallow water, to get its guns closer?
like: korea95/practice/port-to-port
questions:
  - {ask: may, do: sail, unit: Navy, hex: 0402, expect: {legal: false}}
exercise:
  rules: [11.6]
  key: legal
  explain: It may use any other sea or coastal hex.
  hints:
    - Big ships need something under their keels.
  wrong:
    - answer: true
      because: Shallow water is the one kind of sea that is closed to it.
