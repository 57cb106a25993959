format: 1
game: korea95
title: Try every roll
prompt: Attack 31R with all four units and the gun's support. Choose the die's face and carry out the result. Then use **Back**, and try another.
like: korea95/results/codes
phases: 1
