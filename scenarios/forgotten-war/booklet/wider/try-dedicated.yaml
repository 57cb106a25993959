format: 1
game: forgotten-war
title: Spoken for
prompt: "The F-51's base is dedicated to the 2nd Division. May the Marines spot an ordinary barrage for it?"
like: forgotten-war/booklet/wider/dedicated-on
questions:
  - {ask: spots, unit: 5/1Mar, firer: F-51, expect: {legal: false}}
exercise:
  key: legal
  rules: [4.4]
  hints:
    - "What does the UN give up, for its Hip Shoots?"
  wrong:
    - {answer: true, because: A dedicated plane barrages only what its own division spots (4.4).}
