format: 1
game: macarthur
title: Out of one battle, into another
phase: battles
phases: 1
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL2, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL3, side: Blue, town: San Jose, size: large, attacking: Cabanatuan}
  - {id: BL4, side: Blue, town: San Jose, size: large, attacking: Cabanatuan}
  - {id: BS1, side: Blue, town: Iba}
  - {id: RS1, side: Red, town: Tarlac}
  - {id: RS2, side: Red, town: Tarlac}
  - {id: RS3, side: Red, town: Cabanatuan}
  - {id: RS4, side: Red, town: Cabanatuan}
script:
  - say: Blue attacks two towns, and chooses to fight for Tarlac first. It wins, and Red's only clear road leads to Cabanatuan.
    play: [{do: fight, hexes: [Tarlac]}, {roll: 46}, {roll: 2}, next]
  - predict: Four Small units are now in Cabanatuan, which is still under attack. How many dice will Red throw there?
    options:
      - {text: 1, right: true}
      - {text: 2, because: Units that have just retreated take no part.}
    say: The newcomers add **no dice**, and cannot be given up as casualties either.
    question: {ask: town, hex: Cabanatuan, expect: {dice: 1}}
  - say: "Red loses again. One road has attackers on it, and the other leads to Tarlac, now Blue's. All four **surrender**: Blue has destroyed them without a single casualty."
    play: [{roll: 35}, {roll: 1}, next]
