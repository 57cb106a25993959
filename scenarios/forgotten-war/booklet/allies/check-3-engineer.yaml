format: 1
game: forgotten-war
title: Who can build?
prompt: Is the ROK III Corps HQ an engineer?
like: forgotten-war/booklet/allies/un
questions:
  - {ask: engineer, unit: ROK III HQ, expect: {legal: true}}
exercise:
  key: legal
  rules: [1.3]
  hints:
    - Only one kind of HQ is not.
  wrong:
    - {answer: false, because: "Every HQ is, except a Chinese Army HQ (1.3)."}
