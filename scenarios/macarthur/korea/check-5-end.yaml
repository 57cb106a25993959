format: 1
game: macarthur
title: The last card
prompt: Game Ends comes up. Blue has units in Seoul. It held Pusan all game, but has marched out and left it **empty**. Who wins?
turn: 15
ended: game-ends
campaign: korea
map: korea
units:
  - {id: BL1, side: Blue, town: Seoul, size: large}
  - {id: BS1, side: Blue, town: Seoul}
  - {id: BS2, side: Blue, town: Seoul}
  - {id: BS3, side: Blue, town: Seoul}
  - {id: BS4, side: Blue, town: Seoul}
  - {id: BS5, side: Blue, town: Taegu}
  - {id: BS6, side: Blue, town: Taegu}
  - {id: BS7, side: Blue, town: Taegu}
  - {id: BS8, side: Blue, town: Masan}
  - {id: BS9, side: Blue, town: Masan}
  - {id: RL1, side: Red, town: Taejon, size: large}
  - {id: RS1, side: Red, town: Taejon}
  - {id: RS2, side: Red, town: Taejon}
  - {id: RS3, side: Red, town: Taejon}
  - {id: RS4, side: Red, town: Wonju}
  - {id: RS5, side: Red, town: Wonju}
questions:
  - {ask: victory, expect: {winner: draw}}
exercise:
  key: winner
  rules: [korea.objective]
  explain: A city counts only while your units stand in it. Leave one behind.
  hints:
    - Who has units in both cities?
  wrong:
    - {answer: Blue, because: "Having been in Pusan is not enough: a unit must be there."}
    - {answer: Red, because: Red would need units in both cities too.}
