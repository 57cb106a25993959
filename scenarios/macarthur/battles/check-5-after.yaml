format: 1
game: macarthur
title: After the battle
prompt: Blue has just won Tarlac, with 4 of its points unspent. What may it do with them?
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Tarlac, size: large}
  - {id: BL2, side: Blue, town: Tarlac, size: large}
  - {id: BS1, side: Blue, town: Rosales}
  - {id: BS2, side: Blue, town: Rosales}
  - {id: RS1, side: Red, town: Cabanatuan}
exercise:
  options:
    - {text: Attack Cabanatuan with the winners, because: "That would be a move, and moves end when the first battle starts."}
    - {text: "Bring up the units in Rosales, which have not moved", because: "All moves come before the first battle, even for units that took no part."}
    - {text: Nothing, right: true}
    - {text: Keep them for its next turn, because: Each turn's points come from the two cards alone.}
  rules: [battles]
  explain: Make every move that you want before any dice are thrown.
  hints:
    - A turn goes card, moves, battles.
