format: 1
game: macarthur
title: A whole turn, from nothing
turn: 1
phases: 4
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Lingayen, size: large}
  - {id: BL2, side: Blue, town: Lingayen, size: large}
  - {id: BS1, side: Blue, town: Lingayen}
  - {id: BS2, side: Blue, town: Lingayen}
  - {id: RS1, side: Red, town: San Jose}
  - {id: RS2, side: Red, town: San Jose}
  - {id: RL1, side: Red, town: Cabanatuan, size: large}
  - {id: RS3, side: Red, town: Cabanatuan}
script:
  - say: Two people play, **Blue** and **Red**. The circles on their map are **towns**, and the lines between them are **roads**. Press Next to go on.
    hexes: [Rosales]
  - say: "Each square is a body of soldiers, called a **unit**. These two, with a white frame, are **Large**; the others beside them are **Small**. The labels are only names: BL1 is Blue's first Large unit."
    units: [BL1, BL2]
  - say: The players take **turns**, Blue first. A turn starts with a card. This one is a 6, so Blue has 6 **Movement Points** to spend on marching.
    play: [{roll: 6}]
  - predict: "One unit pays 1 point to follow a solid road to the next town. What do two units pay to reach Rosales? Have a guess: nothing is lost by a wrong one."
    options:
      - {text: 1 point, because: They do not share a ticket.}
      - {text: 2 points, right: true}
      - {text: 4 points, because: Large units pay no more than Small ones.}
    say: Every unit pays its own way. Blue has 4 points left.
    play: [{do: move, units: [BL1, BL2], hexes: [Rosales]}]
    hexes: [Rosales]
  - predict: They march on towards San Jose, where two Red units stand. What happens?
    options:
      - {text: They share the town, because: Enemies never share a town.}
      - {text: "The Red units are captured, as in chess", because: Red gets to fight back.}
      - {text: They stop outside and fight, right: true}
    say: A town never holds both colours. Blue's units halt on the road outside, and must fight a **battle** for it.
    play: [{do: move, units: [BL1, BL2], hexes: [San Jose]}]
    hexes: [San Jose]
  - say: Battles are fought with dice, and a stronger force throws more of them. Blue has two dice, and Red has one.
    play: [done, {roll: 44}, {roll: 3}]
  - say: Blue's matching dice destroy one Red unit. Red also threw the lower total, so its survivor must leave, and Blue marches in.
    play: [next]
  - say: "That is a whole turn: **card, moves, battles**. Now Red would do the same. You win by holding two particular towns, which each campaign names and our maps mark with stars."
