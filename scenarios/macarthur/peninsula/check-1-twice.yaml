format: 1
game: macarthur
title: Spend it twice
prompt: Blue's cards give it only **3 points**. Get all three units from San Fernando onto Bataan, at **Abucay**.
phase: movement
phases: 1
points: 3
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
  - {id: BL1, side: Blue, town: San Fernando, size: large}
  - {id: BS1, side: Blue, town: San Fernando}
  - {id: BS2, side: Blue, town: San Fernando}
  - {id: BL2, side: Blue, town: Mariveles, size: large}
  - {id: BS3, side: Blue, town: Olongapo}
  - {id: RL1, side: Red, town: Manila, size: large}
  - {id: RL2, side: Red, town: Manila, size: large}
  - {id: RS1, side: Red, town: Manila}
  - {id: RS2, side: Red, town: Manila}
exercise:
  goal:
    - {ask: town, hex: Abucay, expect: {units: 3}}
  solution: [{do: move, units: [BL1, BS1, BS2], hexes: [Layac, Abucay]}]
  rules: [bataan.peninsula]
  explain: Three points to reach Layac, and three more to go in, thanks to the unit in Olongapo.
  hints:
    - Does Blue hold a gate?
  wrong:
    - play: [{do: move, units: [BS3], hexes: [Layac]}]
      because: That used main-map points which the three needed to reach Layac.
