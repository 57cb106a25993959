format: 1
game: macarthur
title: The gates are shut
turn: 25
phase: movement
points: 9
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
  - {id: RS1, side: Red, town: Olongapo}
  - {id: RS2, side: Red, town: Olongapo}
  - {id: RL1, side: Red, town: Layac, size: large}
  - {id: RL2, side: Red, town: Layac, size: large}
  - {id: RS3, side: Red, town: Layac}
  - {id: RS4, side: Red, town: Layac}
  - {id: BL1, side: Blue, town: San Fernando, size: large}
  - {id: BL2, side: Blue, town: San Fernando, size: large}
  - {id: BS1, side: Blue, town: San Fernando}
  - {id: BS2, side: Blue, town: San Fernando}
  - {id: BL3, side: Blue, town: Abucay, size: large}
  - {id: BL4, side: Blue, town: Abucay, size: large}
  - {id: BS3, side: Blue, town: Abucay}
  - {id: BS4, side: Blue, town: Abucay}
  - {id: BL5, side: Blue, town: Mariveles, size: large}
script:
  - say: Red holds both gates. Holding neither, Blue has only its usual points, to share between the main map and Bataan.
    question: {ask: points, side: Blue, expect: {twice: false}}
    hexes: [Olongapo, Layac]
  - predict: San Fernando and Abucay each hold three dice's worth of units. Which is weakened?
    options:
      - {text: "San Fernando, left outside", right: true}
      - {text: "Abucay, shut in", because: Battles on Bataan are not affected.}
      - {text: Both, because: Only those outside Bataan.}
    say: While Red holds **both**, Blue throws **one die fewer** in battles on the main map.
    question: {ask: town, hex: San Fernando, expect: {dice: 2}}
  - say: On Bataan, Blue keeps all its dice. Red gets no die for air control there either.
    question: {ask: town, hex: Abucay, expect: {dice: 3}}
  - say: From turn 25, when Blue turns its pack over for the second time, Red throws for reserves. A **5 or 6** brings a Large unit, two at most; a **2, 3 or 4** a Small one, five at most. They may land anywhere, **even on Bataan**.
    question: {ask: reserves, side: Red, roll: 5, expect: {brings: large}}
