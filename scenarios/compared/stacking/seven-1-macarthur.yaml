format: 1
game: macarthur
title: Seven in one place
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
  - {id: B5, side: Blue, town: Camp, size: small}
  - {id: B6, side: Blue, town: Camp, size: small}
  - {id: B7, side: Blue, town: Camp, size: small}
script:
  - predict: And seven of them?
    say: There is room for three more.
    question: {ask: stack, hex: Camp, expect: {legal: true}}
