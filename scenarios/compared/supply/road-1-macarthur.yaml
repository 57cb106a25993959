format: 1
game: macarthur
title: An enemy beside the road
campaign: korea
map:
  towns:
    North: [0, 1]
    Pass: [2, 1]
    Front: [4, 1]
    Flank: [2, 2.6]
  routes:
    solid:
      - [North, Pass, Front]
      - [Pass, Flank]
  places:
    north: [North]
units:
  - {id: R1, side: Red, town: Front, size: large}
  - {id: B1, side: Blue, town: Flank, size: large}
script:
  - predict: The only road home is empty, but an enemy stands beside it. Does supply get through?
    say: Here it is Red that needs supply, and only a unit on the way cuts it (§korea.supplies).
    question: {ask: supply, unit: R1, expect: {supplied: true}}
