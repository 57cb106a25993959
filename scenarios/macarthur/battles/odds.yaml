format: 1
game: macarthur
title: "Any two forces: who wins?"
prompt: "Change the two forces, and watch the exact chances. Nobody withdraws here: every tie is fought again, to the end."
campaign: bataan
map:
  towns: {Attacker: [0, 0], Defender: [1, 0]}
  routes: {solid: [[Attacker, Defender]]}
questions:
  - {ask: odds, attacker-large: 2, attacker-small: 2, defender-large: 1, defender-small: 2}
