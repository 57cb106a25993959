format: 1
game: macarthur
title: After the battle
prompt: Blue starts its battle for Tarlac with 4 points unspent. If it wins, what may it do with them?
phase: movement
phases: 1
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BL2, side: Blue, town: Rosales, size: large, attacking: Tarlac}
  - {id: BS1, side: Blue, town: Rosales}
  - {id: BS2, side: Blue, town: Rosales}
  - {id: RS2, side: Red, town: Tarlac}
  - {id: RS1, side: Red, town: Cabanatuan}
exercise:
  options:
    - {text: Attack Cabanatuan with the winners, because: "That would be a move, and moves end when the first battle starts."}
    - {text: "Bring up the units in Rosales, which have not moved", because: "All moves come before the first battle, even for units that took no part."}
    - {text: Nothing, right: true}
    - {text: Keep them for its next turn, because: Each turn's points come from the two cards alone.}
  rules: [battles]
  solution: [done]
  explain: Make every move that you want before any dice are thrown.
  hints:
    - A turn goes card, moves, battles.
