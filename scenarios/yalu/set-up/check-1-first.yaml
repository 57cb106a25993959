format: 1
game: yalu
title: Where to begin
prompt: Everything is on the map. What is the first thing that happens?
like: yalu/set-up/armies
phases: 3
exercise:
  options:
    - {text: A roll for the weather, because: The first turn's weather is fixed (19.3).}
    - {text: The Communists check supply, because: "Everyone starts in supply, so that phase is skipped."}
    - {text: The Communists take their reinforcements and ASP, right: true}
    - {text: The Communists move, because: "They would have no ASP to attack with: the track starts at 0."}
  solution: [done]
  rules: [21.5, 21.3]
  hints:
    - Two phases have nothing to decide on the first turn.
