format: 1
game: yalu
title: Stay or go?
prompt: Play the bug-out for both sides, and then the Communist attack. Try it once running, and once standing.
like: yalu/bug-outs/gauntlet
phases: 4
show: [communist-zones]
