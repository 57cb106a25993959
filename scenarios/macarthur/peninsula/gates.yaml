format: 1
game: macarthur
title: A one-way door
phase: movement
points: 5
turn: 14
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
  - {id: BS3, side: Blue, town: San Fernando}
  - {id: BS4, side: Blue, town: San Fernando}
  - {id: BL2, side: Blue, town: Layac, size: large}
  - {id: BS5, side: Blue, town: Layac}
  - {id: BS6, side: Blue, town: Layac}
  - {id: BL3, side: Blue, town: Mariveles, size: large}
  - {id: RL1, side: Red, town: Manila, size: large}
  - {id: RL2, side: Red, town: Manila, size: large}
  - {id: RS1, side: Red, town: Manila}
  - {id: RS2, side: Red, town: Manila}
script:
  - say: Bataan is entered through **Olongapo** or **Layac**. Those two gates are on the main map, and are not part of Bataan.
    hexes: [Olongapo, Layac]
  - say: Blue's cards give it 5 points, and it spends them all on the main map.
    play: [{do: move, units: [BL1, BS1, BS2, BS3, BS4], hexes: [Layac]}]
  - predict: Can three units now go on from Layac to Abucay?
    options:
      - {text: "No, the points are spent", because: Holding a gate earns Blue something.}
      - {text: "Yes", right: true}
    say: While Blue holds either gate, it gets its points **a second time**, for moves into Bataan or on it.
    play: [{do: move, units: [BL2, BS5, BS6], hexes: [Abucay]}]
  - say: A unit that enters Bataan **never comes back**.
    play: [{do: move, units: [BL2], hexes: [Layac]}]
    refused: true
