format: 1
game: forgotten-war
title: No tail hook
prompt: "The carrier has room for two more planes. May the Air Force's F-51 change base to it?"
like: forgotten-war/booklet/air/hip-shoots
questions:
  - {ask: may-fly, unit: F-51, hex: B08.03, mission: transfer, expect: {legal: false}}
exercise:
  key: legal
  rules: [3.10]
  hints:
    - Room is not the only limit.
  wrong:
    - {answer: true, because: A Carrier Group takes only US Navy and Commonwealth planes (3.10).}
