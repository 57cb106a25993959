format: 1
game: macarthur
title: Illustration 2, with D closed
side: Red
phase: battles
phases: 1
options: [breakout]
campaign: bataan
map:
  towns: {A: [1.5, 0.9], B: [0, 0.4], C: [0, 1.4], D: [2.3, 0], E: [1.6, 2], F: [2.8, 1.1], G: [3.4, 1.9]}
  routes: {solid: [[B, A, C], [A, E], [F, G]], dashed: [[A, F]], dotted: [[A, D]]}
units:
  - {id: RL1, side: Red, town: B, size: large, attacking: A}
  - {id: RL2, side: Red, town: B, size: large, attacking: A}
  - {id: RL3, side: Red, town: B, size: large, attacking: A}
  - {id: RL4, side: Red, town: C, size: large, attacking: A}
  - {id: RS1, side: Red, town: C, attacking: A}
  - {id: RS2, side: Red, town: C, attacking: A}
  - {id: BL1, side: Blue, town: A, size: large}
  - {id: BL2, side: Blue, town: A, size: large}
  - {id: BS1, side: Blue, town: A}
  - {id: BS2, side: Blue, town: A}
  - {id: RL5, side: Red, town: E, size: large}
  - {id: RL6, side: Red, town: E, size: large}
  - {id: RS3, side: Red, town: F}
  - {id: RL7, side: Red, town: D, size: large}
  - {id: RS4, side: Red, town: D}
  - {id: RS5, side: Red, town: D}
script:
  - say: Red now holds D as well, and wins the battle for A. Under the basic rules, Blue would surrender.
    play: [{roll: 12456}, {roll: 236}, next]
  - predict: With this option, Blue may fight its way out. May it go towards B, through the attackers?
    options:
      - {text: "Yes, B is empty now", because: The attackers are on that road.}
      - {text: "No, only towards D, E or F", right: true}
    say: A breakout fights for a **town**. It can never push past units on a road.
    play: [{do: breakout, units: [BL1, BL2, BS1, BS2], hexes: [B]}]
    refused: true
  - predict: Blue picks F, held by one Small unit. How many dice will Red throw there?
    options:
      - {text: None, because: That is so in an ordinary battle.}
      - {text: 1, because: The bonus is bigger.}
      - {text: 2, right: true}
    say: "The town adds **two dice** to what its units earn: here none, plus two. Blue throws its usual three."
    play: [{do: breakout, units: [BL1, BL2, BS1, BS2], hexes: [F]}]
    hexes: [F]
  - say: Blue wins, and the Red unit retreats as usual. With the lower total, **all four** Blue units would have been eliminated.
    play: [{roll: 356}, {roll: 24}, next]
