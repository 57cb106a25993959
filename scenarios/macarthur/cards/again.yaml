format: 1
game: macarthur
title: When a pack runs out
turn: 9
side: Red
blue-cards: [6, 2, 7, 5, 8, 4, 7, 10, 3]
red-cards: [9, 5, 6, 3, 8, 7, 4, 6]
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
script:
  - say: "In Korea, Red has only eight cards for fifteen turns. It has now turned them all: 9, 5, 6, 3, 8, 7, 4 and 6."
  - predict: It is turn 9. What is Red's next card?
    options:
      - {text: Nobody can tell, because: That would be so if the pack were shuffled.}
      - {text: "The 9, its first card", right: true}
      - {text: "The 6, its last card", because: Turning the whole pile over brings the oldest card to the top.}
    say: The pile is turned face down **without shuffling**, so the same cards come again in the same order.
    question: {ask: card, side: Red, expect: {card: 9}}
  - say: A player with a good memory can plan for this. On turn 10 Red will turn its 5.
