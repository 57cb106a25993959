format: 1
game: yalu
title: On the Yalu
prompt: You are playing **Yalu**. Is the unit in 1002 in supply?
map:
  corners: [0302, 1104]
  ground: sea
  terrain:
    clear: [0303, 0402, 0403, 0503, 0602, 0603, 0703, 0802, 0803, 0903, 1002, 1003]
  places:
    port: [0303]
control:
  UN: [0303]
units:
  - {id: Ours, side: UN, hex: 1002, cf: 6, ma: 6, size: regiment}
  - {id: Friend, side: UN, hex: 0402, cf: 6, ma: 6, size: regiment}
questions:
  - {ask: supply, unit: Ours, expect: {supplied: true}}
exercise:
  key: supplied
  rules: [5.1.1]
  explain: Only Yalu lets an ordinary unit pass supply on.
  hints: ['The port is seven hexes away. What else may it trace to?']
  wrong:
    - {answer: false, because: 'It need not reach the port itself: a supplied friend six hexes away will do (5.1.1).'}
