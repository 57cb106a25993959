format: 1
game: korea95
title: In 1995
prompt: You are playing **Korea '95**. Two South divisions share a hex. Is this stack legal?
map:
  corners: [0201, 0403]
units:
  - {id: '1', side: South, hex: 0302, cf: 6, ma: 6, size: division}
  - {id: '2', side: South, hex: 0302, cf: 6, ma: 6, size: division}
questions:
  - {ask: stack, hex: 0302, expect: {legal: false}}
exercise:
  key: legal
  rules: ['5.3']
  explain: Ask whose stack it is before you count.
  hints: [The two sides have different limits.]
  wrong:
    - {answer: true, because: 'That is the UN''s limit in Yalu, and the North''s here. The South may have a division and a brigade (5.3).'}
