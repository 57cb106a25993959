format: 1
game: macarthur
title: Second time through
prompt: Red's eight cards came up 4, 8, 6, 3, 5, 7, 6, 10. On turn 9 it turned its pack over. Which card will it turn on **turn 10**?
turn: 10
side: Red
blue-cards: [6, 2, 7, 5, 8, 4, 7, 10, 3, 9]
red-cards: [4, 8, 6, 3, 5, 7, 6, 10, 4]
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
  - {ask: card, side: Red, expect: {card: 8}}
exercise:
  key: card
  rules: [movement-deck]
  explain: Turn 9 repeated the first card, and turn 10 repeats the second.
  hints:
    - The pack is not shuffled.
  wrong:
    - {answer: 4, because: That one came up again on turn 9.}
    - {answer: 6, because: "The order is the same as before, and not reversed."}
