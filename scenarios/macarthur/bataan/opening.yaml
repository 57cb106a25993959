format: 1
game: macarthur
title: Allocate, and set up
prompt: As Red, click a landing area, set the number for its zone and press **Allocate**, for each size; or let the tutor do it. Then, as Blue, rearrange our set-up or accept it.
phases: 2
like: macarthur/bataan
