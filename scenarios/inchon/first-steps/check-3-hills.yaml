format: 1
game: inchon
title: Over the top
like: inchon/first-steps/ashore
prompt: Open country costs <chart terrain rural non-mech=1> and a hill costs <chart terrain hill non-mech=2>. How many movement points does the march along the arrow cost?
units:
  - {id: 1/5, side: UN, type: marine, hex: 0302, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: move, unit: 1/5, path: [0402, 0502, 0603], expect: {cost: 5}}
exercise:
  key: cost
  rules: [9.1, 9.4]
  explain: "Two hills and one open hex: <chart terrain hill non-mech=2> + <chart terrain hill non-mech=2> + <chart terrain rural non-mech=1>."
  hints:
    - "Pay for each hex that you enter, but not for the one you start in."
  wrong:
    - {answer: 3, because: "That is the number of hexes. Two of them are hills, at <chart terrain hill non-mech=2> each."}
    - {answer: 6, because: "The hex that you start in is free."}
