format: 1
game: yalu
title: Where it is decided
prompt: Find Seoul, the Parallel and the red dots. Click the army to see whether it could get across this turn.
turn: 25
weather: overcast
show: [victory]
map: {from: yalu, corners: [0922, 2531]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 1724, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 1724, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 1724, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 2027, cf: 10}
