format: 1
game: inchon
title: Wheels or legs?
like: inchon/components/parade
prompt: The guns of **1/11** have an MA of <counter 1/11 ma=10>. Do they use the mechanized column of the terrain chart?
questions:
  - {ask: counter, unit: 1/11, expect: {mechanized: false}}
exercise:
  key: mechanized
  rules: [2.7]
  explain: Plain artillery is non-mechanized, like engineers and anti-tank guns.
  hints: [Is there an oval in its symbol?]
  wrong:
    - {answer: true, because: "Only self-propelled artillery, such as 92/5, is mechanized (2.7.1)."}
