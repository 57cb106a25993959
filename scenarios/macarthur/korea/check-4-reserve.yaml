format: 1
game: macarthur
title: A second six
prompt: Blue's reserve die has so far brought one Large unit and one Small. Now it shows another **6**. What does Blue get?
turn: 6
extra-large: 1
extra-small: 1
campaign: korea
map:
  from: korea
  towns: [Chinju, Hyopchon, Masan, Miryang, Pusan, Ulsan]
units:
  - {id: BL1, side: Blue, town: Pusan, size: large}
  - {id: BS1, side: Blue, town: Pusan}
  - {id: BS2, side: Blue, town: Pusan}
  - {id: BS3, side: Blue, town: Miryang}
  - {id: BS4, side: Blue, town: Miryang}
  - {id: RL1, side: Red, town: Hyopchon, size: large}
  - {id: RS1, side: Red, town: Hyopchon}
  - {id: RS2, side: Red, town: Hyopchon}
  - {id: RS3, side: Red, town: Chinju}
  - {id: RS4, side: Red, town: Chinju}
questions:
  - {ask: reserves, side: Blue, roll: 6, expect: {brings: nothing}}
exercise:
  key: brings
  rules: [korea.reserves]
  explain: There is only one Large unit to be had.
  hints:
    - The die can bring four units in the whole game. Which?
  wrong:
    - {answer: large, because: The only Large reserve has come already.}
    - {answer: small, because: Small units come on a 4 or a 5 only.}
