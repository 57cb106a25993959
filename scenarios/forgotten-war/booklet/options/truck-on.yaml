format: 1
game: forgotten-war
title: The 105th at the start
like: forgotten-war/booklet/options/truck-off
phases: 1
options: [4.13]
script:
  - say: Under 4.13 the truck is gone. The same **1 SP** lies on the ground in B34.17, and stays there when the division moves.
    play: [default, {do: move, units: [206/105], hexes: [B33.17, B33.16]}]
    hexes: [B34.17]
