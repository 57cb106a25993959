format: 1
game: yalu-classic
title: What comes next?
prompt: The last Communist assault of the turn has been rolled. What happens next?
like: yalu-classic/campaign/turn
side: Communist
phase: assault
phases: 2
exercise:
  options:
    - {text: The Communists roll to regroup, because: Only Deluxe has a Communist Morale Phase.}
    - {text: The UN bombards, right: true}
    - {text: The UN may bug out, because: "That chance came after Communist movement, and before the attacks."}
    - {text: A roll for the weather, because: One roll serves both halves of the turn.}
  solution: [next]
  rules: [5]
  hints:
    - The Communist half is over. What opens the UN's?
