format: 1
game: forgotten-war
title: All or nothing
like: forgotten-war/booklet/weather/august
date: 1950-07-05
script:
  - say: On 5 July the chance of Flight is 2 in 3, and otherwise nothing flies.
    question: {ask: weather, expect: {chances: {flight: 2/3, no-flight: 1/3}}}
  - say: A 5 gives Flight, and that is the end of it.
    play: [{roll: 5}]
