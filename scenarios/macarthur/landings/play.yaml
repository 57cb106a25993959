format: 1
game: macarthur
title: Take Inchon
prompt: Press **Land Small** or **Land Large**, then click the landing area once for each unit. Press **Move** to bring help. End your movement, and read the chances before you throw. How much does help from Suwon add?
phase: movement
points: 8
phases: 2
reserves: [{side: Blue, large: 1, small: 4}]
campaign: korea
map:
  from: korea
  towns: [Inchon landing, Inchon, Seoul, Suwon, Kaesong]
units:
  - {id: BL1, side: Blue, town: Suwon, size: large}
  - {id: RS1, side: Red, town: Inchon}
  - {id: RS2, side: Red, town: Inchon}
  - {id: RS3, side: Red, town: Inchon}
  - {id: RS4, side: Red, town: Inchon}
  - {id: RS5, side: Red, town: Seoul}
