format: 1
game: forgotten-war
title: The senior HQ
prompt: May the XIII Army Group HQ throw supply to the 79th Division, of Army Group IX?
like: forgotten-war/booklet/allies/communists
questions:
  - {ask: serves, hq: XIII Grp, unit: CCF 79, expect: {legal: false}}
exercise:
  key: legal
  rules: [2.9]
  hints:
    - An Army Group HQ differs from an Army HQ in just one way.
  wrong:
    - {answer: true, because: "It is an engineer, but it is tied to its own group like any Chinese HQ (2.9)."}
