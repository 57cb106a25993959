format: 1
game: macarthur
title: Allocate, and set up
prompt: As Red, press **Allocate Large** or **Allocate Small**, click a landing area and give the number for its zone; or let the tutor do it. Then, as Blue, rearrange our set-up or accept it.
phases: 2
like: macarthur/bataan
