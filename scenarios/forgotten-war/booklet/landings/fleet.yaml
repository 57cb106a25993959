format: 1
game: forgotten-war
title: When will the craft come?
prompt: On the schedule the craft arrive on 1 September. How often do the dice bring them by then?
like: forgotten-war/booklet/landings/ashore
options: [3.8b]
questions:
  - {ask: fleet-roll, to: 1950-08-15, expect: {chances: {arrived: 5/18, awaited: 13/18}}}
