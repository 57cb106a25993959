format: 1
game: yalu
title: The call-up
prompt: The Communists hold Pyongyang, but neither Hungnam nor Wonsan. How many conscripts do they draft this turn?
like: yalu/conscripts/draft
control: {Communist: [0204], UN: [0602, 0604]}
questions:
  - {ask: conscripts, expect: {drafted: 1}}
exercise:
  key: drafted
  rules: [17.2]
  hints:
    - In the draft, all three cities are equal.
  wrong:
    - answer: 2
      because: That is the Classic rule, which 6.1.1.3 repeats. Section 17 gives one a city.
    - answer: 4
      because: Pyongyang's 4 is added to the limit, not to the draft.
