format: 1
game: macarthur
title: Four in one place
campaign: korea
map:
  towns:
    West: [0, 1]
    Camp: [2, 1]
    East: [4, 1]
  routes:
    solid:
      - [West, Camp, East]
units:
  - {id: B1, side: Blue, town: Camp, size: small}
  - {id: B2, side: Blue, town: Camp, size: small}
  - {id: B3, side: Blue, town: Camp, size: small}
  - {id: B4, side: Blue, town: Camp, size: small}
script:
  - predict: 'Four infantry counters stand together: battalions in Inchon, regiments or brigades in the other hex games. In which games is that legal?'
    say: A town holds ten units (§positioning).
    question: {ask: stack, hex: Camp, expect: {legal: true}}
