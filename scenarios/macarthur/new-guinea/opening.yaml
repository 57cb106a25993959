format: 1
game: macarthur
title: Play the first two turns
prompt: Play both sides. As Blue, try a **Drop** behind the Japanese. As Red, decide whether to press on to Port Moresby or hurry home.
phases: 16
like: macarthur/new-guinea
