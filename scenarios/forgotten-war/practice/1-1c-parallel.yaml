format: 1
game: forgotten-war
title: The line on the map
prompt: "Is the 5th Cavalry, in B04.05, north of the 38th Parallel?"
like: forgotten-war/booklet/victory/at-the-end
show: []
questions:
  - {ask: north, hex: B04.05, expect: {north: true}}
exercise:
  key: north
  rules: [1.1c]
  hints:
    - Rows count upwards from the south. Find the broken line.
  explain: "That matters for landings (3.8), and for the initiative once China is in the war (2.6b)."
  wrong:
    - {answer: false, because: The Parallel runs along the hexsides just south of it (1.1c).}
