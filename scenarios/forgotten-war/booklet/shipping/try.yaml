format: 1
game: forgotten-war
title: Spend the points yourself
prompt: Open **Ship**, pick cargo and a port or box, then press the **Ship** button. What stops you sending 2 SP to P'ohang?
like: forgotten-war/booklet/shipping/turn
phases: 1
