format: 1
game: forgotten-war
title: Winter convoys
prompt: It is 5 December 1950, and China is in the war. How many Shipping Points has the UN?
like: forgotten-war/booklet/shipping/turn
date: 1950-12-05
china: intervened
questions:
  - {ask: capacities, expect: {shipping: 4}}
exercise:
  key: shipping
  rules: [3.7b]
  hints:
    - There are two rows for October onwards.
  wrong:
    - {answer: 5/2, because: That is the row for a war without China.}
    - {answer: 5, because: Only September has 5.}
