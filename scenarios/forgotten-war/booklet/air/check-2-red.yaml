format: 1
game: forgotten-war
title: The other side's turn
prompt: May the North Korean 3rd Division call in the IL-2 for a Hip Shoot?
like: forgotten-war/booklet/air/hip-shoots
questions:
  - {ask: spots, unit: NK 3, firer: IL-2, hip-shoot: true, expect: {legal: false}}
exercise:
  key: legal
  rules: [2.1]
  hints:
    - The nations match, but is that the only test?
  wrong:
    - {answer: true, because: No Communist plane ever Hip Shoots (2.1).}
