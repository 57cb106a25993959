format: 1
game: macarthur
title: Two cards make a turn
turn: 1
phases: 12
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Lingayen, size: large}
  - {id: BS1, side: Blue, town: Lingayen}
  - {id: BS2, side: Blue, town: Lingayen}
  - {id: BS3, side: Blue, town: Iba}
  - {id: BS4, side: Blue, town: Iba}
  - {id: RL1, side: Red, town: Cabanatuan, size: large}
  - {id: RS1, side: Red, town: Cabanatuan}
  - {id: RS2, side: Red, town: Cabanatuan}
  - {id: RS3, side: Red, town: San Jose}
  - {id: RS4, side: Red, town: San Jose}
script:
  - say: Each player shuffles a pack of numbered cards, and lays it face down. Blue turns up a 6. It is the only card showing, so Blue has 6 points.
    play: [{roll: 6}]
  - say: Blue spends 3 of them and stops. You never have to spend everything, but what is left is not saved.
    play: [{do: move, units: [BL1, BS1, BS2], hexes: [Rosales]}]
  - predict: Now Red turns up a 9. Blue's 6 is still showing. How many points has Red?
    options:
      - {text: 9, because: Only the opening turn uses one card alone.}
      - {text: 12, because: Blue's spending does not change its card.}
      - {text: 15, right: true}
    say: "You add **both face-up cards**: your new one, and the one in front of your opponent."
    play: [done, {roll: 9}]
  - predict: Red stays put. Blue turns up a 2, and lays it on top of the 6. How many points?
    options:
      - {text: 8, because: The 6 is covered. Add Red's card instead.}
      - {text: 11, right: true}
      - {text: 14, because: The 3 points that Blue left unspent are gone.}
      - {text: 17, because: Only the top card of each pile counts.}
    say: The 2 covers the 6, which no longer counts. Red's 9 is still showing.
    play: [done, {roll: 2}]
  - say: "So every card is used twice: first by its owner, then by the opponent. A high card helps you both."
