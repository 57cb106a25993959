format: 1
game: macarthur
title: Set up, and play the first turn
prompt: Both armies stand in a legal set-up of ours. Rearrange them or accept it, then play one turn for each side. Drag the map to see more, or zoom out with its buttons.
phases: 10
like: macarthur/korea
