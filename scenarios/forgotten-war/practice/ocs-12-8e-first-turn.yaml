format: 1
game: forgotten-war
title: While there is time
prompt: "The 766th has just been cut off, and has no friend anywhere in trace supply. May it try to break out?"
like: forgotten-war/ocs-trace/breakout
questions:
  - {ask: breakout, unit: NK 766, expect: {legal: true}}
exercise:
  key: legal
  rules: [OCS 12.8e]
  hints:
    - The first turn without trace is special.
  wrong:
    - {answer: false, because: On its first turn without trace a unit needs no route and no friend (OCS 12.8e).}
