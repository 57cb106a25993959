format: 1
game: korea95
title: Pack them in
prompt: Load the two corps so that no unit is left outside. Then try to get all three divisions into one of them.
like: korea95/stacking/box
