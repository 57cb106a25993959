format: 1
game: yalu-classic
title: Find a way round
like: yalu-classic/movement/try-deluxe
prompt: "Walk G1 onto the 112th, and G2 onto G3 or past the battalion. Then switch: your moves are kept for as long as they stay legal."
turn: 8
show: [un-zones]
