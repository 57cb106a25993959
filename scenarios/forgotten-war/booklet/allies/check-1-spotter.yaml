format: 1
game: forgotten-war
title: Whose eyes?
prompt: May the North Korean 24th Division spot for the Chinese 25th Artillery?
like: forgotten-war/booklet/allies/communists
questions:
  - {ask: spots, unit: NK 24, firer: CCF 25 Art, expect: {legal: true}}
exercise:
  key: legal
  rules: [2.3c]
  hints:
    - The limit depends on who fires.
  wrong:
    - {answer: false, because: Only North Korean fire is choosy about its spotter (2.3c).}
