like: first-move
title: In the way
prompt: May Able go through 0301 to 0401?
units:
  - {id: Able, side: Blue, hex: 0201}
  - {id: Baker, side: Blue, hex: 0301}
questions:
  - {ask: move, unit: Able, path: [0301, 0401], expect: {legal: false, cites: 1.2}}
exercise:
  key: legal
  rules: [1.2]
  explain: Any company blocks its hex, even a friend.
  hints: [Who is in 0301?]
  wrong:
    - {answer: true, because: "Able has the points, but Baker is in the way."}
