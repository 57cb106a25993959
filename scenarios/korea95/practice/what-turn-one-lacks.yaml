format: 1
game: korea95
title: The first turn
prompt: The war begins. Which of these **may** happen on turn 1?
like: korea95/sequence/turn
turn: 1
phases: 1
exercise:
  rules: [17.2]
  solution: [{roll: 3}]
  options:
    - {text: South air points support a defence, right: true}
    - text: A South helicopter reacts to the North's move
      because: Turn 1 has no Reaction Phase (17.23).
    - text: A North reserve division attacks
      because: Reserves of both sides wait until turn 2 (17.21).
    - text: South commandos raid the coast
      because: There are no raids on turn 1 (17.22).
  hints:
    - Three of them take time to get ready.
