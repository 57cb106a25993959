format: 1
game: forgotten-war
title: Bomb for bomb
prompt: The UN used nuclear weapons, and the Soviets answered with their own. The campaign ends with the UN holding the Waist and all behind it. What is the result?
like: forgotten-war/booklet/victory/at-the-end
show: [victory-lines]
options: [4.7]
date: 1951-06-29
china: intervened
soviet-response: nukes
control: {UN: [B03.05, B05.05, B03.06, B05.06]}
questions:
  - {ask: victory, expect: {level: UN Minor}}
exercise:
  key: level
  rules: [4.7b]
  hints:
    - The Waist is Major. Then find the response in the table.
  wrong:
    - {answer: Draw, because: Two levels is the price when the Soviets give support but no bombs (4.7b).}
    - {answer: UN Major, because: Every Soviet response costs the UN something (4.7b).}
