format: 1
game: macarthur
title: One gate lost
prompt: Red holds Layac, and Olongapo is empty. How many dice does Blue throw for San Fernando, with two Large units and two Small?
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
  - {id: RL1, side: Red, town: Layac, size: large}
  - {id: RL2, side: Red, town: Layac, size: large}
  - {id: RS1, side: Red, town: Layac}
  - {id: RS2, side: Red, town: Layac}
  - {id: RL3, side: Red, town: Manila, size: large, attacking: San Fernando}
  - {id: RL4, side: Red, town: Manila, size: large, attacking: San Fernando}
  - {id: RL5, side: Red, town: Manila, size: large, attacking: San Fernando}
  - {id: BL1, side: Blue, town: San Fernando, size: large}
  - {id: BL2, side: Blue, town: San Fernando, size: large}
  - {id: BS1, side: Blue, town: San Fernando}
  - {id: BS2, side: Blue, town: San Fernando}
questions:
  - {ask: town, hex: San Fernando, expect: {dice: 3}}
exercise:
  key: dice
  rules: [bataan.peninsula]
  explain: Blue has lost its second helping of points, but not yet a die.
  hints:
    - How many gates must Red hold?
  wrong:
    - {answer: 2, because: Blue loses a die only when Red has units in both gates.}
