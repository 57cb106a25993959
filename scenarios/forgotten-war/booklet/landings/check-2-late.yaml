format: 1
game: forgotten-war
title: Too late, too far north
prompt: In March 1951, Marines alone land on an open beach north of the 38th Parallel, with no enemy near and no support. The dice show 7. What is the result?
like: forgotten-war/booklet/landings/ashore
date: 1951-03-01
units: []
questions:
  - {ask: landing, terrain: open, north: true, all-marine: true, roll: 7, expect: {result: mixed}}
exercise:
  key: result
  rules: [3.8]
  hints:
    - Three modifiers apply.
    - −2 for the north, −2 for the year, +1 for Marines.
  wrong:
    - {answer: success, because: "The north and the year cost 2 each, so the 7 becomes a 4."}
    - {answer: failure, because: An open beach fails only on a modified 2 or less.}
