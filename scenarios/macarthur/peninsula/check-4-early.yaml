format: 1
game: macarthur
title: Help from home
prompt: It is turn 20, and Blue is on its second pass through its twelve cards. Does Red throw for reserves after this turn?
turn: 20
side: Red
campaign: bataan
map:
  towns:
    {Iba: [0, 0], Olongapo: [1, 0], Layac: [2.1, 0], San Fernando: [3.2, 0], Manila: [3.6, 1],
     Moron: [0.3, 1], Abucay: [2.4, 1], Bagac: [0.7, 1.9], Orion: [1.7, 1.6], Cabcaben: [2.6, 2.2], Mariveles: [1.5, 2.6]}
  routes:
    solid: [[Manila, San Fernando, Layac, Abucay, Orion], [Cabcaben, Mariveles]]
    dashed: [[Iba, Olongapo, Layac], [Olongapo, Moron, Bagac, Orion, Cabcaben]]
    dotted: [[Bagac, Mariveles]]
  places: {bataan: [Moron, Abucay, Bagac, Orion, Cabcaben, Mariveles], objective: [Manila, Mariveles]}
  zones: {Bataan: "-0.3,0.5 3,0.5 3,2.95 -0.3,2.95"}
units:
  - {id: RL1, side: Red, town: Abucay, size: large}
  - {id: RL2, side: Red, town: Abucay, size: large}
  - {id: RS1, side: Red, town: Abucay}
  - {id: RS2, side: Red, town: Abucay}
  - {id: RS3, side: Red, town: Manila}
  - {id: BL1, side: Blue, town: Orion, size: large}
  - {id: BL2, side: Blue, town: Orion, size: large}
  - {id: BS1, side: Blue, town: Orion}
  - {id: BS2, side: Blue, town: Orion}
  - {id: BL3, side: Blue, town: Mariveles, size: large}
questions:
  - {ask: reserves, side: Red, expect: {throws: false}}
exercise:
  key: throws
  rules: [bataan.reserves]
  explain: Blue turns its pack over for turn 13, and again for turn 25. Red's throws start then.
  hints:
    - How many times has Blue turned its pack over?
  wrong:
    - {answer: true, because: Blue has turned its pack over only once so far.}
