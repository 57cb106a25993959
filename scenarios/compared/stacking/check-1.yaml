format: 1
game: yalu
title: On the Yalu
prompt: You are playing **Yalu**. Six US regiments and their artillery share a hex. Is this stack legal?
map:
  corners: [0101, 0303]
units:
  - {id: '1', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '2', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '3', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '4', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '5', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: '6', side: UN, hex: 0202, cf: 6, ma: 6, size: regiment}
  - {id: Guns, side: UN, hex: 0202, cf: 1, ma: 6, size: battalion, type: artillery}
questions:
  - {ask: stack, hex: 0202, expect: {legal: true}}
exercise:
  key: legal
  rules: [7.2.1, 7.2.4]
  explain: It is exactly full.
  hints: ['Count in divisions. What does artillery count?']
  wrong:
    - {answer: false, because: 'Guns take room in Inchon, but not in Yalu (7.2.4). Six regiments are two divisions.'}
