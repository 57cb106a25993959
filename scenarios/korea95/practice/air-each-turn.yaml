format: 1
game: korea95
title: A new day's air
prompt: The South ended the last turn with **5 air points unspent**, and holds all the bases that it needs. What has it for this turn?
like: korea95/sequence/turn
phases: 1
exercise:
  rules: [8.1]
  solution: [{roll: 3}]
  options:
    - {text: What this turn's roll gives, right: true}
    - text: "What this turn's roll gives, plus 5"
      because: Unused points are never saved (§8).
    - text: "The 5 that are left, until they are spent"
      because: The South rolls afresh in every turn (8.12).
  hints:
    - Can a sortie be put in the bank?
