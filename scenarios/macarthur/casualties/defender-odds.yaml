format: 1
game: macarthur
title: "Any two forces: the defender's losses"
prompt: Raise the attacker from one Large unit to five. With five dice, a throw with no match is rare.
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
questions:
  - {ask: odds, attacker-large: 3, defender-large: 1, defender-small: 4, chart: defender-losses}
