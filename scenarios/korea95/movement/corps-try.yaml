format: 1
game: korea95
title: Lighten the corps
prompt: Use **Leave corps** to drop both divisions, and see how far the corps can go then. Can a division on its own enter **4312**?
like: korea95/movement/corps
