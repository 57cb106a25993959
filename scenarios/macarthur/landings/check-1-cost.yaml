format: 1
game: macarthur
title: The fare
prompt: Blue lands four Small units to attack Inchon. How many points does it pay, up to the moment when they enter the town?
phase: movement
points: 12
reserves: [{side: Blue, large: 1, small: 4}]
campaign: korea
map:
  from: korea
  towns: [Inchon landing, Inchon, Seoul, Suwon, Kaesong]
units:
  - {id: RS1, side: Red, town: Inchon}
  - {id: RS2, side: Red, town: Inchon}
questions:
  - {ask: landing, side: Blue, hex: Inchon landing, count: 4, expect: {cost: 4}}
exercise:
  key: cost
  rules: [landings]
  explain: One each, battle or no battle.
  hints:
    - Does the step from the landing area to the town cost anything?
  wrong:
    - {answer: 8, because: Going from the landing area into the town is free.}
    - {answer: 1, because: Each unit pays for itself.}
    - {answer: 5, because: "The 5 on the landing area is its limit, and not its price."}
