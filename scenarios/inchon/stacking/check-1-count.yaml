format: 1
game: inchon
title: Count the stack
like: inchon/stacking/limit
prompt: This hex holds an infantry battalion, the 10th Railroad Regiment and three tank companies. How many **battalions** is that, for stacking?
units:
  - {id: 1/22, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
  - {id: 10RR, side: NKPA, type: railroad, size: regiment, hex: 0503, cf: 2, pr: 2, ma: 6}
  - {id: 1/42, side: NKPA, type: armor, size: company, hex: 0503, cf: 2, pr: 3, ma: 12, steps: 1}
  - {id: 4/42, side: NKPA, type: armor, size: company, hex: 0503, cf: 2, pr: 3, ma: 12, steps: 1}
  - {id: 7/42, side: NKPA, type: armor, size: company, hex: 0503, cf: 2, pr: 3, ma: 12, steps: 1}
questions:
  - {ask: stack, hex: 0503, expect: {battalions: 3}}
exercise:
  key: battalions
  rules: [8.1]
  explain: One, one and three thirds. The hex is full, and legal.
  hints:
    - "A company is a third. The Railroad Regiment has a rule of its own."
  wrong:
    - {answer: 5, because: "Count each company as a third, and the Railroad Regiment as one (8.1)."}
    - {answer: 2, because: "Companies do count. Three of them make a battalion."}
