format: 1
game: forgotten-war
title: The Variable Intervention Table
prompt: See how November, and each chance passed up, raise the odds of a Massive Surprise.
like: forgotten-war/booklet/china/rolled
questions:
  - {ask: intervention-roll, date: 1950-10-01, expect: {chances: {none: 5/6, intervention: 1/12, surprise: 1/18, massive-surprise: 1/36}}}
