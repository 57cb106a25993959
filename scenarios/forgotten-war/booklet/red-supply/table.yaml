format: 1
game: forgotten-war
title: The Communist Supply Table
prompt: Compare July with October, then try August with the perimeter abandoned. The interdiction dial matters only under option 4.1.
like: forgotten-war/booklet/red-supply/sources
questions:
  - {ask: supply-roll, date: 1950-07-01, expect: {average: 5/2}}
