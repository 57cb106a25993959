format: 1
game: inchon
title: Will it clear?
like: inchon/options/weather
prompt: The weather has been bad for three turns running. What is the chance that the next is bad too? Give a fraction.
weather: bad
questions:
  - {ask: weather, expect: {chance: 1/3}}
exercise:
  key: chance
  rules: [16.3]
  explain: With +1, a 5 or a 6 is bad.
  hints: [A bad turn adds to the next roll. How much can it add?]
  wrong:
    - {answer: 1/6, because: A bad turn adds 1 to the next roll (16.3D).}
    - {answer: 2/3, because: The modifier never grows past +1 (16.3D).}
