format: 1
game: forgotten-war
title: The chance of a marker
prompt: Try strengths of 2, 4 and 8, and then the Communists, who roll only once.
like: forgotten-war/booklet/air/trainbusting
questions:
  - {ask: trainbusting, side: UN, strength: 8, expect: {chances: {0: 1/4, 1: 1/2, 2: 1/4}}}
