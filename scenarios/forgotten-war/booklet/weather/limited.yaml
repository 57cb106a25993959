format: 1
game: forgotten-war
title: A result in between
like: forgotten-war/booklet/weather/two-results
options: [4.16]
script:
  - say: Two more dice follow. **2-4** turns either result into Limited Flight, and **10-12** does so to Flight alone (4.16).
    question: {ask: weather, expect: {chances: {flight: 4/9, no-flight: 5/18, limited-flight: 5/18}}}
  - say: "A 5 and then a 10 is **Limited Flight**: missions in the Movement Phase only, and no Hip Shoots."
    play: [{roll: 5}, {roll: 10}]
