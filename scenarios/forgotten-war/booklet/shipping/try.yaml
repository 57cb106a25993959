format: 1
game: forgotten-war
title: Spend the points yourself
prompt: Press **Ship**, pick cargo, then a port or a box. What stops you sending 2 SP to P'ohang?
like: forgotten-war/booklet/shipping/turn
phases: 1
