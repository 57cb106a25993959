format: 1
game: forgotten-war
title: Move the armies
prompt: Walk either side through the victory hexes, and watch the hexes change colour. Find the fewest moves that give the UN the Waist.
like: forgotten-war/booklet/victory/lines
show: [victory-lines]
