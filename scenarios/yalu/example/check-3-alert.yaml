format: 1
game: yalu
title: If the ROK 8th had been surprised
prompt: In the example the mountain added 2 to the assault on 1113. What would the modifier have been, had the division been surprised?
like: yalu/example/check-1-missed
questions:
  - {ask: attack, attackers: [58, 59, 60, 89, 124, 125, 126], targets: [1113], surprised: [ROK8], expect: {drm: 0}}
exercise:
  key: drm
  rules: [19.1.5]
  hints:
    - Surprise does two things. One is to silence defensive fire.
  wrong:
    - {answer: 2, because: A surprised unit gets no help from its terrain (19.1.5).}
