format: 1
game: forgotten-war
title: The Weather Table
prompt: Step through the dates. In which season can the UN count on its planes?
like: forgotten-war/booklet/weather/august
questions:
  - {ask: weather, date: 1950-08-01, expect: {chances: {flight: 1/2, no-flight: 1/2}}}
