format: 1
game: korea95
title: Slip past
prompt: Click 1 Mz, then a hex, and drive it round 1 ROK. Which hexes cut the division's supply? Then try to enter the town in **4014**.
like: korea95/components/habits
show: [south-supply]
