format: 1
game: forgotten-war
title: Back to the front
prompt: Option 4.5 is in use. The tanks in the dead pile are marked "no rebuild". How many Eq bring them back?
like: forgotten-war/booklet/options/tanks-on
questions:
  - {ask: rebuild-price, unit: 107Tk/105, expect: {eq: 1}}
exercise:
  key: eq
  rules: [4.5]
  hints:
    - They are a tank battalion like any other.
  wrong:
    - {answer: 0, because: "The option lifts the mark, but not the price (4.5)."}
    - {answer: 2, because: They cost what any tank battalion does (4.5).}
