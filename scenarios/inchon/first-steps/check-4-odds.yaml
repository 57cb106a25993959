format: 1
game: inchon
title: What are the odds?
like: inchon/first-steps/ashore
prompt: Both Marine battalions attack the red one. Compare the strengths. Which column do they use?
units:
  - {id: 1/5, side: UN, type: marine, hex: 0404, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0504, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/5, 2/5], targets: [0504], expect: {column: "2:1"}}
exercise:
  key: column
  rules: [10.5]
  explain: <from cf=14> against <from cf=5>. One more point of strength would have made it <from cf=3:1>.
  hints:
    - "Strength is the first number on each counter. Add up the attackers."
    - "How many whole times does <from cf=5> go into <from cf=14>?"
  wrong:
    - {answer: "3:1", because: "Close, but <from cf=3:1> needs <from cf=15>. Odds are always rounded in the defender's favour."}
    - {answer: "1:1", because: "That is one battalion alone. Add the two together."}
