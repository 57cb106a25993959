format: 1
game: yalu-classic
title: Who may bug out
turn: 7
map: {corners: [0101, 1206]}
units:
  - {id: x, side: Communist, nation: PVA, hex: 0201, cf: 4}
  - {id: rok, side: UN, nation: ROK, hex: 0202, cf: 4}
  - {id: y, side: Communist, nation: PVA, hex: 0601, cf: 4}
  - {id: bn, side: UN, nation: US, hex: 0602, size: battalion, cf: 1}
  - {id: z, side: Communist, nation: PVA, hex: 1001, cf: 4}
  - {id: uk, side: UN, nation: UK, hex: 1002, size: brigade, cf: 4}
questions:
  - {ask: bug-out, unit: rok, expect: {legal: false}}
  - {ask: bug-out, unit: bn, expect: {legal: true}}
  - {ask: bug-out, unit: uk, expect: {legal: true}}
