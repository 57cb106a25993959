format: 1
game: korea95
title: In 1995
prompt: You are playing **Korea '95**. Is our unit in supply?
map:
  corners: [0302, 0606]
  ground: sea
  terrain:
    open: [0305, 0404, 0405, 0406, 0502, 0503, 0504, 0602, 0603]
  places:
    port: [0602]
  routes:
    road:
      - [0602, 0603, 0503, 0504, 0405, 0406]
control:
  South: [0602]
units:
  - {id: Ours, side: South, hex: 0305, cf: 6, ma: 6, size: brigade}
  - {id: Enemy, side: North, hex: 0502, cf: 4, ma: 6}
questions:
  - {ask: supply, unit: Ours, expect: {supplied: true}}
exercise:
  key: supplied
  rules: ['6.1']
  explain: It is one hex from a road that runs clear to the port.
  hints: ['Is any road hex occupied by the enemy?']
  wrong:
    - {answer: false, because: 'That is Inchon''s and Yalu''s rule. With no zones, the enemy must stand on the road (6.1).'}
