format: 1
game: forgotten-war
title: The two Repl Tables
prompt: Choose a side, then cross into 1951. How much likelier does an Eq become?
like: forgotten-war/booklet/repls/where
questions:
  - {ask: repl-roll, side: UN, date: 1950-12-29, expect: {drm: 0}}
