format: 1
game: yalu
title: One Combat Phase
prompt: Play both sides. Would the Communists do better to attack both UN hexes?
like: yalu/fire/three-steps
phases: 3
