format: 1
game: inchon
title: One more salvo
prompt: 1/22 has already been attacked in this phase. May the UN now **bombard** it with 10 air points?
like: inchon/practice/second-attack
questions:
  - {ask: bombard, target: 0403, air: 10, expect: {legal: true}}
exercise:
  rules: [11.4]
  key: legal
  explain: A hex is attacked once, but may be bombarded before and after.
  hints:
    - The limit on attacks has one exception.
  wrong:
    - answer: false
      because: A bombardment does not count as an attack (11.4G).
