format: 1
game: macarthur
title: Ten to a town
phase: movement
points: 8
phases: 3
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Tarlac, size: large}
  - {id: BL2, side: Blue, town: Tarlac, size: large}
  - {id: BL3, side: Blue, town: Tarlac, size: large}
  - {id: BS1, side: Blue, town: Tarlac}
  - {id: BS2, side: Blue, town: Tarlac}
  - {id: BS3, side: Blue, town: Tarlac}
  - {id: BS4, side: Blue, town: Tarlac}
  - {id: BS5, side: Blue, town: Tarlac}
  - {id: BS6, side: Blue, town: Tarlac}
  - {id: BS7, side: Blue, town: Rosales}
  - {id: BS8, side: Blue, town: Rosales}
  - {id: BS9, side: Blue, town: Rosales}
  - {id: RL1, side: Red, town: San Jose, size: large}
  - {id: RL2, side: Red, town: San Jose, size: large}
  - {id: RS1, side: Red, town: San Jose}
  - {id: RS2, side: Red, town: San Jose}
script:
  - say: "The units in one town are called a **stack**. Tarlac's has three Large and six Small: nine in all."
    question: {ask: stack, hex: Tarlac, expect: {units: 9}}
  - predict: A town holds ten. Is there room for one more?
    options:
      - {text: "Yes, that makes ten", right: true}
      - {text: "No, the Large units count double", because: "For room in a town, every unit counts as one."}
    say: The limit is **ten units**, whatever their size. Tarlac is now full.
    play: [{do: move, units: [BS7], hexes: [Tarlac]}]
  - say: Nothing stops two more from walking in. The count is made only when Blue's turn ends, so there is still time to move some out.
    play: [{do: move, units: [BS8, BS9], hexes: [Tarlac]}]
  - predict: Blue forgets, and ends its turn with twelve there. What happens?
    options:
      - {text: Two go back where they came from, because: The rule is harsher than that.}
      - {text: Two are removed from the game, right: true}
      - {text: All twelve are removed, because: Only those beyond ten.}
    say: The extra two are **lost for good**. Blue chooses which, and gives up Small ones.
    play: [done, {do: lose, units: [BS8, BS9]}]
