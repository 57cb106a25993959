format: 1
game: forgotten-war
title: Your choice
prompt: Attack the 3rd with the 1st. The dice are fixed to give <result=Ao1 DL1o1> again.
like: forgotten-war/ocs-losses/options
phases: 1
dice: [7, 11]
questions:
  - {ask: attack, attackers: [NK 1], targets: [C04.02], surprise: 7, roll: 11, expect: {result: Ao1 DL1o1}}
