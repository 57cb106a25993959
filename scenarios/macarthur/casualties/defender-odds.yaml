format: 1
game: macarthur
title: "Any two forces: the defender's losses"
prompt: Try the attacker with one Large unit, and then with five. With five dice, a throw with no match is rare.
campaign: bataan
map:
  towns: {Attacker: [0, 0], Defender: [1, 0]}
  routes: {solid: [[Attacker, Defender]]}
questions:
  - {ask: odds, attacker-large: 3, defender-large: 1, defender-small: 4, chart: defender-losses}
