format: 1
game: forgotten-war
title: Your choice
prompt: Attack the 3rd with the 1st. The dice are fixed to give Ao1 DL1o1 again.
like: forgotten-war/ocs-losses/options
phases: 1
dice: [7, 11]
