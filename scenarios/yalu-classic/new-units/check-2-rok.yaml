format: 1
game: yalu-classic
title: Mid-February
prompt: It is February III. How many ROK divisions may the UN rebuild?
like: yalu-classic/new-units/un
turn: 13
questions:
  - {ask: replacements, side: UN, expect: {rok: 0}}
exercise:
  key: rok
  rules: [27]
  explain: The next comes on March I.
  hints:
    - When do the third-week divisions begin?
  wrong:
    - answer: 1
      because: Third-week divisions begin on March III (§27B).
