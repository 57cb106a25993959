format: 1
game: korea95
title: A tunnel to nowhere
prompt: 0405, across the line from 1 Cdo, is **empty**. May 1 Cdo tunnel into it?
like: korea95/practice/infiltration-odds
questions:
  - {ask: may, do: tunnel, unit: 1 Cdo, hex: 0405, expect: {legal: false}}
exercise:
  rules: [12.1]
  key: legal
  explain: It can simply walk there in the Movement Phase.
  hints:
    - What is a tunnel for?
  wrong:
    - answer: true
      because: Tunnels lead only into hexes that the South occupies.
