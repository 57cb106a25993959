format: 1
game: macarthur
title: The most, the least, and the order
phase: movement
points: 8
phases: 2
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large}
  - {id: BL2, side: Blue, town: Rosales, size: large}
  - {id: BL3, side: Blue, town: Rosales, size: large}
  - {id: BS1, side: Blue, town: Rosales}
  - {id: BS2, side: Blue, town: Rosales}
  - {id: RS1, side: Red, town: Tarlac}
  - {id: RL1, side: Red, town: San Jose, size: large}
  - {id: RL2, side: Red, town: San Jose, size: large}
  - {id: RL3, side: Red, town: San Jose, size: large}
  - {id: RL4, side: Red, town: San Jose, size: large}
  - {id: RS2, side: Red, town: San Jose}
  - {id: RS3, side: Red, town: San Jose}
  - {id: RS4, side: Red, town: San Jose}
  - {id: RS5, side: Red, town: San Jose}
script:
  - predict: San Jose holds four Large units and four Small. How many dice?
    options:
      - {text: 5, right: true}
      - {text: 6, because: "They earn six, but each player has only five dice."}
      - {text: 8, because: Small units count in pairs.}
    say: "**Five dice** is the most, however big the force."
    question: {ask: town, hex: San Jose, expect: {dice: 5}}
    hexes: [San Jose]
  - say: A lone Small unit throws **no dice**. It still blocks the road, and must be attacked.
    question: {ask: town, hex: Tarlac, expect: {dice: 0}}
  - predict: Blue sends BL1 against Tarlac. Must it move the others before it fights that battle?
    options:
      - {text: "Yes", right: true}
      - {text: "No, it can spend its points afterwards", because: "Once a battle starts, moving is over for the turn."}
    say: "**All moves come first.** So Blue must decide now, and sends the rest against San Jose."
    play: [{do: move, units: [BL1], hexes: [Tarlac]}, {do: move, units: [BL2, BL3, BS1, BS2], hexes: [San Jose]}]
  - say: With two battles waiting, the attacker chooses which comes first. Blue picks Tarlac, and still throws, since a 6 would destroy the defender.
    play: [done, {do: fight, hexes: [Tarlac]}, {roll: 4}, next]
