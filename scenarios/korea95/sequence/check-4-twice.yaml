format: 1
game: korea95
title: Twice a turn
prompt: Which of these can happen in **both** player turns of turn 2?
like: korea95/sequence/turn
questions:
  - {ask: phase, expect: {turn: 2}}
exercise:
  options:
    - {text: North commandos infiltrate, because: The only Unconventional Warfare Phase opens the North's player turn.}
    - {text: South divisions attack, because: Each side attacks only in its own Combat Phase.}
    - {text: The South rolls for air points, because: One roll serves the whole game turn.}
    - {text: South aircraft interdict, right: true}
  rules: [3]
  explain: The South can strike after the North has moved, and again after its own move.
  hints:
    - Think of the South's two phases inside the North's player turn.
