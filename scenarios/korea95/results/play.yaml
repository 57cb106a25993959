format: 1
game: korea95
title: Try every roll
prompt: Attack 31R with all four units and the gun's support. Carry out the result, then use **Back** and try another roll.
like: korea95/results/codes
phases: 1
