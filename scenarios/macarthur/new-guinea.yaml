# The forces and their towns are the rulebook's. It gives no name to the town that we call Rigo.
format: 1
game: macarthur
title: New Guinea, 1942
prompt: The Allies have twenty turns to take and hold Gona and Buna.
campaign: new-guinea
map: new-guinea
turn: 1
reserves:
  - {side: Blue, large: 2, small: 1}
  - {side: Red, small: 1}
units:
  - {id: BS1, side: Blue, town: Uberi, size: small}
  - {id: BS2, side: Blue, town: Port Moresby, size: small}
  - {id: BS3, side: Blue, town: Port Moresby, size: small}
  - {id: BS4, side: Blue, town: Rigo, size: small}
  - {id: BS5, side: Blue, town: Rigo, size: small}
  - {id: BS6, side: Blue, town: Rigo, size: small}
  - {id: RS1, side: Red, town: Buna, size: small}
  - {id: RS2, side: Red, town: Kokoda, size: small}
  - {id: RS3, side: Red, town: Kokoda, size: small}
  - {id: RS4, side: Red, town: Ioribawa, size: small}
  - {id: RS5, side: Red, town: Ioribawa, size: small}
  - {id: RS6, side: Red, town: Ioribawa, size: small}
