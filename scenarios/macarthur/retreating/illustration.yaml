format: 1
game: macarthur
title: The rulebook's second illustration
side: Red
phase: battles
phases: 1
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
script:
  - say: Red attacks A with two stacks, from B and from C. It has five dice, and Blue three.
    hexes: [A]
  - predict: The lower total must leave, which is called **retreating**. Suppose that is Red. Where would it go?
    options:
      - {text: Back to B and C, right: true}
      - {text: To any town next to A, because: An attacker has no choice.}
      - {text: "Nowhere: it waits on the road", because: Nobody stays on a road after a battle.}
    say: Each stack would go back along its own road, one to B and one to C.
    question: {ask: attack, attackers: [RL1, RL2, RL3, RL4, RS1, RS2], targets: [A], dice: {attacker: [1, 2, 3, 4, 5], defender: [5, 6, 6]}, expect: {retreats: attacker}}
  - predict: Now suppose that Blue has the lower total. Where could it go?
    options:
      - {text: "B or C, which Red has left", because: The attackers are standing on those roads.}
      - {text: Only D, right: true}
      - {text: D or F, because: One Small unit is enough to block a town.}
      - {text: "Nowhere: it has no points for the dotted road", because: A retreat is free.}
    say: "A defender needs a **clear road**: no enemy on it, and none in the town at its end. Even one Small unit closes F. The kind of road does not matter, and retreats cost no points."
    question: {ask: retreats, unit: BL1, expect: {hexes: [D]}}
  - say: Red throws 18 and Blue 11. Blue falls back to D, and both Red stacks enter A.
    play: [{roll: 12456}, {roll: 236}, next]
  - say: A road takes **five** retreating units. Any more would need a second clear road, or would **surrender** and leave the game. With a Red unit in D, all of Blue's would have been lost.
