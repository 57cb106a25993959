format: 1
game: yalu-classic
title: November III, 1950
prompt: The UN is in place. Shift any Chinese division within its staging area, and then finish setting up.
like: yalu-classic/campaign
side: Communist
phase: communist-set-up
phases: 1
