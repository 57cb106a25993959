format: 1
game: macarthur
title: Second thoughts
prompt: Layac is empty, and Blue has points to spare. May BL1 go back and guard it?
phase: movement
points: 10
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
  - {id: BL1, side: Blue, town: Abucay, size: large}
  - {id: BL2, side: Blue, town: Abucay, size: large}
  - {id: BS1, side: Blue, town: Abucay}
  - {id: RS1, side: Red, town: San Fernando}
  - {id: RS2, side: Red, town: San Fernando}
questions:
  - {ask: move, unit: BL1, path: [Layac], expect: {legal: false}}
exercise:
  key: legal
  rules: [bataan.peninsula]
  explain: Leave the gate's guard behind before you go in.
  hints:
    - Which side of the line is Abucay on?
  wrong:
    - {answer: true, because: "Abucay is on Bataan, and no unit returns from there."}
