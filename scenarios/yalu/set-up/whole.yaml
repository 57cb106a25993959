format: 1
game: yalu
title: November IV, 1950
prompt: Shift any Chinese division within its staging area, and then finish setting up.
like: yalu/campaign
side: Communist
phase: communist-set-up
phases: 3
