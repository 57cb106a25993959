format: 1
game: macarthur
title: The last stand
prompt: You are Red, with three late reserves. Land at Cabcaben to close one way out of Orion. Then attack both Bagac and Orion. Which battle must come first, if Orion is to have no way out?
turn: 30
side: Red
phase: movement
points: 13
phases: 2
reserves: [{side: Red, large: 1, small: 2}]
campaign: bataan
map:
  from: bataan
  towns: [Moron, Abucay, Bagac, Orion, Cabcaben, Mariveles, Bagac landing, Cabcaben landing]
units:
  - {id: RL1, side: Red, town: Abucay, size: large}
  - {id: RL2, side: Red, town: Abucay, size: large}
  - {id: RL3, side: Red, town: Abucay, size: large}
  - {id: RS1, side: Red, town: Abucay}
  - {id: RS2, side: Red, town: Abucay}
  - {id: RL4, side: Red, town: Moron, size: large}
  - {id: RS3, side: Red, town: Moron}
  - {id: RS4, side: Red, town: Moron}
  - {id: BL1, side: Blue, town: Orion, size: large}
  - {id: BL2, side: Blue, town: Orion, size: large}
  - {id: BS1, side: Blue, town: Orion}
  - {id: BS2, side: Blue, town: Orion}
  - {id: BS3, side: Blue, town: Bagac}
  - {id: BS4, side: Blue, town: Bagac}
  - {id: BL3, side: Blue, town: Mariveles, size: large}
  - {id: BS5, side: Blue, town: Mariveles}
