format: 1
game: forgotten-war
title: The Interdiction columns
prompt: How many barrage points bring October's average back down to the standard 4 SP?
like: forgotten-war/booklet/wider/interdiction-on
questions:
  - {ask: supply-roll, date: 1950-10-01, barrage: 42, expect: {average: 13/2}}
