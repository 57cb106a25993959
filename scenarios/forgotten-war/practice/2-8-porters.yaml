format: 1
game: forgotten-war
title: Gone for good
prompt: "Suppose that these porters are lost. An Eq can rebuild a truck. Can any Repl rebuild them?"
like: forgotten-war/booklet/red-supply/porters
questions:
  - {ask: rebuild-price, unit: Porters, expect: {legal: false}}
exercise:
  key: legal
  rules: [2.8]
  hints:
    - Porters are treated like wagons.
  wrong:
    - {answer: true, because: Porters and wagons are never replaced (2.8).}
