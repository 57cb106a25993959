format: 1
game: forgotten-war
title: The whole year
prompt: "The Korean War (5.1) ends as it did in history: the UN holds Kansas and all behind it. What is the result?"
like: forgotten-war/booklet/victory/at-the-end
show: [victory-lines]
scenario: 5.1
date: 1951-06-29
control: {UN: [B03.05, B05.05]}
units: []
questions:
  - {ask: victory, expect: {level: UN Minor}}
exercise:
  key: level
  rules: [5.1]
  hints:
    - "It is a campaign, so count lines from each side's rear."
  wrong:
    - {answer: Draw, because: "The campaign is judged by the Victory Lines, and Kansas is the first in the north (5.1)."}
