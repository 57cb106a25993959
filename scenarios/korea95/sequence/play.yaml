format: 1
game: korea95
title: A whole turn
prompt: Roll for air points, then play both sides through the turn.
like: korea95/sequence/turn
phases: 12
