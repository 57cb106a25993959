format: 1
game: yalu
title: The same week, in your hands
prompt: Play one whole turn for both sides. Try to do something out of order.
like: yalu/sequence/turn
phases: 16
