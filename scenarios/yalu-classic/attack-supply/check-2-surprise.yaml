format: 1
game: yalu-classic
title: November III
prompt: It is the first turn, and the ROK 7th has been surprised on its mountain (+<chart terrain mountain assault=2>). What is the modifier to the assault roll?
like: yalu-classic/attack-supply/surprise
turn: 1
questions:
  - {ask: attack, attackers: [112, 113, 114], targets: [0403], surprised: [ROK7], expect: {drm: 0}}
exercise:
  key: drm
  rules: [31]
  explain: It gets no defensive fire either.
  hints:
    - Surprise takes two things from a defender.
  wrong:
    - answer: 2
      because: Terrain adds nothing for a surprised unit.
