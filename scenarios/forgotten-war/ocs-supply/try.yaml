format: 1
game: forgotten-war
title: Where should the HQ stand?
prompt: The tint is the HQ's throw. Use **Put anywhere** to try it on the track and off it, then turn it to Move Mode. A throw is no use unless the HQ can also draw.
like: forgotten-war/ocs-supply/draw
show: [throw]
