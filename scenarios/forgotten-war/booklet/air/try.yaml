format: 1
game: forgotten-war
title: Fly it yourself
prompt: Press **Trainbusting**, pick one plane or both, and then a road hex behind the 3rd Division.
like: forgotten-war/booklet/air/trainbusting
phases: 1
