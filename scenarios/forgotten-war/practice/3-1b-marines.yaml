format: 1
game: forgotten-war
title: Both ends right
prompt: "May the 5th Marines spot a Hip Shoot for the Navy's F4U?"
like: forgotten-war/booklet/air/hip-shoots
questions:
  - {ask: spots, unit: 5/1Mar, firer: F4U, hip-shoot: true, expect: {legal: true}}
exercise:
  key: legal
  rules: [3.1b, 3.1]
  hints:
    - It takes the right plane and the right spotter.
  wrong:
    - {answer: false, because: A US Navy plane with a US Marine spotter is the one pair that may (3.1b).}
