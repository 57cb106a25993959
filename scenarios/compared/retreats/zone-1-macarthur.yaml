format: 1
game: macarthur
title: Past an enemy
campaign: korea
map:
  towns:
    West: [0, 1]
    Middle: [2, 1]
    East: [4, 1]
    Flank: [0, 2.6]
  routes:
    solid:
      - [West, Middle, East]
      - [West, Flank]
units:
  - {id: B1, side: Blue, town: Middle, size: large}
  - {id: R1, side: Red, town: East, size: large, attacking: Middle}
  - {id: R2, side: Red, town: Flank, size: large}
script:
  - predict: Our unit has lost, and falls back west, past a second enemy. Is that way open?
    say: Only an enemy on the road or in the town blocks it (§retreating).
    question: {ask: retreat, unit: B1, path: [West], expect: {open: true}}
