format: 1
game: forgotten-war
title: A bargain
prompt: The 34th, an FEC regiment, is dead and has not been upgraded. How many Pax rebuild it?
like: forgotten-war/booklet/repls/prices
questions:
  - {ask: rebuild-price, unit: 34/24, expect: {pax: 1}}
exercise:
  key: pax
  rules: [3.5]
  hints:
    - FEC regiments have a row of their own.
  explain: That is why the UN can afford to fight with them in July.
  wrong:
    - {answer: 2, because: That is the price of a full-strength regiment (3.5).}
