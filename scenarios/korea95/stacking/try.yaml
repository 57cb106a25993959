format: 1
game: korea95
title: Pack them in
prompt: Move units onto the two corps until none is left outside. Then restart, and try to get all three divisions into one. What happens to the third?
like: korea95/stacking/box
