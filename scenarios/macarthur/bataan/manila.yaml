format: 1
game: macarthur
title: The open city
side: Red
phase: movement
points: 6
phases: 6
blue-cards: [4, 5]
red-cards: [3, 2]
turn: 2
campaign: bataan
map:
  from: bataan
  towns: [San Fernando, Cabanatuan, Manila, Calamba, Mauban, Lucena]
units:
  - {id: BL1, side: Blue, town: Manila, size: large}
  - {id: BL2, side: Blue, town: Manila, size: large}
  - {id: BL3, side: Blue, town: Manila, size: large}
  - {id: BS1, side: Blue, town: Manila}
  - {id: BS2, side: Blue, town: Manila}
  - {id: RS1, side: Red, town: Calamba}
  - {id: RS2, side: Red, town: Calamba}
  - {id: RL1, side: Red, town: Cabanatuan, size: large}
script:
  - predict: Two Small Red units attack five Blue ones in Manila. What happens?
    options:
      - {text: One die against four, because: "Anywhere else, yes."}
      - {text: Blue leaves without a fight, right: true}
      - {text: The attack is forbidden, because: It is Blue that may not attack Manila.}
    say: "Manila is an **open city**: it was left undefended, to spare it. Blue must retreat at once, and no dice are thrown."
    play: [{do: move, units: [RS1, RS2], hexes: [Manila]}, done]
    hexes: [Manila]
  - predict: It is Blue's turn. Can it take the city back?
    options:
      - {text: "Yes, and Red must leave too", because: The rule works only one way.}
      - {text: "No", right: true}
    say: Blue may **never attack** Manila. While one Red unit stays there, half of Red's victory is safe.
    play: [{roll: 7}, {do: move, units: [BL1, BL2, BL3], hexes: [Manila]}]
    refused: true
