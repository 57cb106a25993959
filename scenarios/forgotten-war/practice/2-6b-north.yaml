format: 1
game: forgotten-war
title: Caught in the north
prompt: "It is 29 November 1950. China is in the war, and the 9th Regiment is north of the 38th Parallel. What do the Communists add to their initiative roll?"
like: forgotten-war/booklet/air/sanctuary
date: 1950-11-29
questions:
  - {ask: initiative-bonus, expect: {drm: 2}}
exercise:
  key: drm
  rules: [2.6b]
  hints:
    - "The shock lasts until the UN leaves the north, or the year ends."
  wrong:
    - {answer: 0, because: "From China's entry to the end of 1950, a UN unit in the north gives them 2 (2.6b)."}
