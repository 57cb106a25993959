format: 1
game: macarthur
title: Three kinds of road
phase: movement
points: 16
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Iba, size: large}
  - {id: BS1, side: Blue, town: Iba}
  - {id: BS2, side: Blue, town: Iba}
  - {id: BL2, side: Blue, town: Rosales, size: large}
  - {id: BL3, side: Blue, town: Rosales, size: large}
  - {id: BS3, side: Blue, town: Rosales}
  - {id: BS4, side: Blue, town: Rosales}
  - {id: BS5, side: Blue, town: Rosales}
  - {id: BS6, side: Blue, town: Rosales}
  - {id: RS1, side: Red, town: Cabanatuan}
  - {id: RS2, side: Red, town: Cabanatuan}
script:
  - say: Blue has 16 points. A **dotted** road is a mountain track, and costs 3 for each unit.
    play: [{do: move, units: [BL1], hexes: [Tarlac]}]
  - predict: Two Small units take the dashed road to Lingayen. It costs 2. What do they pay?
    options:
      - {text: 2, because: Two Small units do not travel as one.}
      - {text: 4, right: true}
    say: "A **dashed** road costs 2 for each unit. Size never matters: Large and Small pay alike."
    play: [{do: move, units: [BS1, BS2], hexes: [Lingayen]}]
    units: [BS1, BS2]
  - say: A **solid** road costs 1. A unit may go as far as your points will take it, through empty or friendly towns.
    play: [{do: move, units: [BS1], hexes: [Rosales, San Jose]}]
  - predict: Blue has 7 points left. Can all six units in Rosales take the solid road to Tarlac?
    options:
      - {text: "Yes, for 6 points", because: "There are points enough, but there is a second limit."}
      - {text: "No", right: true}
    say: One road takes only **five units a turn**. A road here means the stretch from one town to the next.
    play: [{do: move, units: [BL2, BL3, BS3, BS4, BS5, BS6], hexes: [Tarlac]}]
    refused: true
    hexes: [Rosales]
  - say: Five go, and that road is closed until the next turn.
    play: [{do: move, units: [BL2, BL3, BS3, BS4, BS5], hexes: [Tarlac]}]
    show: [traffic]
