format: 1
game: inchon
title: Your first two turns
like: inchon/campaign
prompt: Play both sides. Aim to end turn 2 with Inchon taken, no hex overstacked, and Marines on the road to Kimpo.
phases: 16
