format: 1
game: forgotten-war
title: Autumn trains
prompt: It is 5 October. What is the Communist Rail Cap?
like: forgotten-war/booklet/red-supply/sources
date: 1950-10-05
ppz: abandoned
questions:
  - {ask: capacities, expect: {communist-rail: 3}}
exercise:
  key: communist-rail
  rules: [2.2]
  hints:
    - It is the bottom row of the Supply Table.
  wrong:
    - {answer: 2, because: That was for June to September.}
    - {answer: 1, because: The No PPZ column ends with September (1.10).}
