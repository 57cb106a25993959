format: 1
game: forgotten-war
title: The Amphibious Landing Table
prompt: Find the safest landing on Hills. Then try the same beach in 1951, north of the 38th Parallel.
like: forgotten-war/booklet/landings/ashore
questions:
  - {ask: landing, terrain: hills, date: 1950-09-15, expect: {chances: {failure: 1/12, mixed: 1/3, success: 7/12}}}
