format: 1
game: forgotten-war
title: Make the count
prompt: Bring the guns in, or pull a division out, then end movement and read the count. The supply check that follows shows what staying here costs.
like: forgotten-war/booklet/perimeter/count
show: [ppz]
phases: 2
