format: 1
game: forgotten-war
title: Spring the trap
prompt: It is 22 October, and you have six hexes. Intervene, and place the two divisions behind the 9th Regiment.
like: forgotten-war/booklet/china/infiltration
date: 1950-10-22
phases: 1
