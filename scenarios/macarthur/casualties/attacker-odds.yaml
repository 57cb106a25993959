format: 1
game: macarthur
title: "Any two forces: the attacker's losses"
prompt: The exact chance of each loss, with ties fought again to the end. Give the attacker a Small unit, and see what becomes of the risk to its Large ones.
campaign: bataan
map:
  towns: {Attacker: [0, 0], Defender: [1, 0]}
  routes: {solid: [[Attacker, Defender]]}
questions:
  - {ask: odds, attacker-large: 3, defender-large: 3, chart: attacker-losses}
