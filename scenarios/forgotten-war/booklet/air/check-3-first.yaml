format: 1
game: forgotten-war
title: North Korea's own planes
prompt: The sanctuary is in force. The IL-2 has been based in Korea since June. May it barrage the Marines?
like: forgotten-war/booklet/air/hip-shoots
side: Communist
questions:
  - {ask: may-fly, unit: IL-2, hex: B04.03, expect: {legal: true}}
exercise:
  key: legal
  rules: [2.7b]
  hints:
    - The sanctuary binds planes that are in China.
  wrong:
    - {answer: false, because: North Korea's first two air units are free while they stay out of China (2.7b).}
