format: 1
game: forgotten-war
title: "The centre holds, just"
prompt: "CCF 4th Phase Offensive (5.11) ends with the Communists on Wonju, and no farther. What is the result?"
like: forgotten-war/booklet/victory/at-the-end
show: [victory-lines]
scenario: 5.11
date: 1951-06-29
control: {Communist: [B03.04, B05.04]}
units: []
questions:
  - {ask: victory, expect: {level: Communist Minor}}
exercise:
  key: level
  rules: [5.11]
  hints:
    - "It is a campaign, so count lines from each side's rear."
  wrong:
    - {answer: Draw, because: "This is a campaign, and Wonju is the first line in the south (5.11)."}
