format: 1
game: yalu
title: What fits?
prompt: Use **Put anywhere** to pile the three ROK divisions in one hex. Add the tanks, and then the Thai battalion.
map:
  corners: [0101, 0705]
  terrain: {rough: [0101, 0201, 0701, 0105]}
units:
  - {id: ROK6, side: UN, nation: ROK, hex: 0202, cf: 4}
  - {id: ROK7, side: UN, nation: ROK, hex: 0302, cf: 4}
  - {id: ROK8, side: UN, nation: ROK, hex: 0402, cf: 4}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0304, cf: 1}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0504, cf: 1}
