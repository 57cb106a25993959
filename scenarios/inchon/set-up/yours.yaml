format: 1
game: inchon
title: Set up the game
like: inchon/campaign
prompt: Click a counter to see its area, then a hex to put it there. Try to move a unit out of Seoul, and to crowd four battalions into one hex.
phases: 2
