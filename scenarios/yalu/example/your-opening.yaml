format: 1
game: yalu
title: Your own first turn
prompt: Play the Communists' opening. Try to surround a division before you attack it.
like: yalu/campaign
side: Communist
phase: reinforcement
phases: 7
