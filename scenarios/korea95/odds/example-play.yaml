format: 1
game: korea95
title: Fight it out
prompt: Click your attackers and then 5 Bde. Compare 15, 16 and all 23 points before you commit.
like: korea95/odds/example
phases: 1
