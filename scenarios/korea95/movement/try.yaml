format: 1
game: korea95
title: Race to the east
prompt: Click a counter to see where it can go. Which of the three can reach **4318**, beyond the mountains? Try **4417** with the tanks.
like: korea95/movement/costs
