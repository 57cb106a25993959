format: 1
game: forgotten-war
title: The long way round
prompt: The railway from Antung to P'yongyang is open. Pick every hex where a new Chinese division may come on.
like: forgotten-war/booklet/repls/where
questions:
  - {ask: entry-hexes, unit: CCF 58, expect: {hexes: [B03.08]}}
exercise:
  key: hexes
  rules: [2.4]
  hints:
    - Not every source will do for the Chinese.
  wrong:
    - {answer: [B03.08, B03.06], because: "P'yongyang is a source, but the Chinese come on only in China (2.4)."}
