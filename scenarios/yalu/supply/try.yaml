format: 1
game: yalu
title: Cut it yourself
prompt: Move the 79th about, and press **Check UN supply**. How far west can it stand and still cut off the Marines?
like: yalu/supply/road
show: [un-supply]
