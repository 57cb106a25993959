# The forces are the rulebook's. Where they stand is a usual set-up of ours, which the players may rearrange.
format: 1
game: macarthur
title: Korea, 1950
prompt: Have units in both Seoul and Pusan after fifteen turns.
campaign: korea
map: korea
turn: 1
phase: blue-set-up
reserves:
  - {side: Blue, small: 4}
units:
  - {id: BS1, side: Blue, town: Pusan, size: small}
  - {id: BS2, side: Blue, town: Pusan, size: small}
  - {id: BS3, side: Blue, town: Masan, size: small}
  - {id: BS4, side: Blue, town: Masan, size: small}
  - {id: BS5, side: Blue, town: Masan, size: small}
  - {id: BS6, side: Blue, town: Masan, size: small}
  - {id: BS7, side: Blue, town: Miryang, size: small}
  - {id: BS8, side: Blue, town: Miryang, size: small}
  - {id: BL1, side: Blue, town: Taegu, size: large}
  - {id: BS9, side: Blue, town: Taegu, size: small}
  - {id: BS10, side: Blue, town: Taegu, size: small}
  - {id: BS11, side: Blue, town: Taegu, size: small}
  - {id: BS12, side: Blue, town: Taegu, size: small}
  - {id: BS13, side: Blue, town: Yongchon, size: small}
  - {id: BS14, side: Blue, town: Yongchon, size: small}
  - {id: BS15, side: Blue, town: Pohang, size: small}
  - {id: BS16, side: Blue, town: Pohang, size: small}
  - {id: BS17, side: Blue, town: Pohang, size: small}
  - {id: BS18, side: Blue, town: Pohang, size: small}
  - {id: RL1, side: Red, town: Chinju, size: large}
  - {id: RS1, side: Red, town: Chinju, size: small}
  - {id: RS2, side: Red, town: Chinju, size: small}
  - {id: RS3, side: Red, town: Chinju, size: small}
  - {id: RS4, side: Red, town: Hyopchon, size: small}
  - {id: RS5, side: Red, town: Hyopchon, size: small}
  - {id: RS6, side: Red, town: Hyopchon, size: small}
  - {id: RS7, side: Red, town: Hyopchon, size: small}
  - {id: RL2, side: Red, town: Kumchon, size: large}
  - {id: RS8, side: Red, town: Kumchon, size: small}
  - {id: RS9, side: Red, town: Kumchon, size: small}
  - {id: RS10, side: Red, town: Kumchon, size: small}
  - {id: RS11, side: Red, town: Andong, size: small}
  - {id: RS12, side: Red, town: Andong, size: small}
  - {id: RS13, side: Red, town: Andong, size: small}
  - {id: RS14, side: Red, town: Andong, size: small}
  - {id: RS15, side: Red, town: Yongdok, size: small}
  - {id: RS16, side: Red, town: Yongdok, size: small}
  - {id: RS17, side: Red, town: Yongdok, size: small}
  - {id: RS18, side: Red, town: Yongdok, size: small}
