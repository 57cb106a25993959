format: 1
game: forgotten-war
title: The price of readiness
prompt: Options 4.6 and 4.9 are in use. The campaign ends with the UN holding the Waist and all behind it. What is the result?
like: forgotten-war/booklet/victory/at-the-end
show: [victory-lines]
options: [4.6, 4.9]
control: {UN: [B03.05, B05.05, B03.06, B05.06]}
questions:
  - {ask: victory, expect: {level: UN Minor}}
exercise:
  key: level
  rules: [4.9]
  hints:
    - The Waist is Major. Which of the two options has a price?
  wrong:
    - {answer: UN Major, because: 4.9 moves the result one level to the Communists.}
    - {answer: Draw, because: 4.6 is free. Only 4.9 costs a level.}
