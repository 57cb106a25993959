format: 1
game: macarthur
title: From a march to a battle
phase: movement
points: 14
phases: 2
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large}
  - {id: BS1, side: Blue, town: Rosales}
  - {id: BS2, side: Blue, town: Rosales}
  - {id: BS3, side: Blue, town: Rosales}
  - {id: BS4, side: Blue, town: Cabanatuan}
  - {id: BS5, side: Blue, town: Cabanatuan}
  - {id: BS6, side: Blue, town: Cabanatuan}
  - {id: RL1, side: Red, town: Tarlac, size: large}
  - {id: RS1, side: Red, town: Tarlac}
  - {id: RS2, side: Red, town: Tarlac}
  - {id: RS3, side: Red, town: Tarlac}
script:
  - predict: Blue has 14 points. Can BL1 hurry through Tarlac to Iba?
    options:
      - {text: "Yes, for 4 points", because: Red is in the way.}
      - {text: "No", right: true}
    say: Nobody passes through an enemy town.
    play: [{do: move, units: [BL1], hexes: [Tarlac, Iba]}]
    refused: true
    units: [BL1]
  - say: To **attack**, move towards the town. You pay for the road in full, but halt outside. Blue is now the **attacker**, and Red the **defender**.
    play: [{do: move, units: [BL1, BS1, BS2, BS3], hexes: [Tarlac]}]
  - predict: A Large unit earns one die, and so do two Small ones. How many dice has Red, with one Large and three Small?
    options:
      - {text: 2, right: true}
      - {text: 3, because: Half a pair earns nothing.}
      - {text: 4, because: Small units need a partner.}
    say: One die for each Large unit, and one for each **pair** of Small ones. The odd Small unit adds nothing.
    question: {ask: town, hex: Tarlac, expect: {dice: 2}}
  - predict: Three more Small units attack from Cabanatuan. How many dice will Blue throw in all?
    options:
      - {text: "3: two for one stack, one for the other", because: Add the stacks together before you count pairs.}
      - {text: 4, right: true}
      - {text: 7, because: Small units count in pairs.}
    say: "All who attack one town are **one force**. The two odd Small units make a pair: one Large and six Small throw 4 dice."
    play: [{do: move, units: [BS4, BS5, BS6], hexes: [Tarlac]}, done]
  - say: Both sides throw, and add up their dice. Blue has 14 and Red 7.
    play: [{roll: 1346}, {roll: 25}]
  - say: The lower total leaves, and the attackers enter. No dice matched, so nobody was hurt. The next two lessons take those steps slowly.
    play: [next]
