format: 1
game: forgotten-war
title: Too late to matter
prompt: "Option 4.12 is in use. The game ends with the UN on Kansas, but the Communists 6 points ahead. Who wins?"
like: forgotten-war/booklet/victory/points
show: [victory-lines]
questions:
  - {ask: victory, expect: {winner: Communist}}
exercise:
  key: winner
  rules: [4.12]
  hints:
    - "Under this option, what are the lines for?"
  wrong:
    - {answer: UN, because: "Lines only earn points, and the side with more points wins (4.12)."}
    - {answer: draw, because: Any lead in points wins (4.12).}
