format: 1
game: yalu-classic
title: Each side's limit, what counts toward it, and when it holds
map: {corners: [0101, 1506]}
units:
  - {id: u1, side: UN, nation: US, hex: 0102, cf: 4}
  - {id: u2, side: UN, nation: ROK, hex: 0102, cf: 4}
  - {id: u3, side: UN, nation: ROK, hex: 0102, cf: 4}
  - {id: k1, side: UN, nation: ROK, hex: 0302, cf: 4}
  - {id: k2, side: UN, nation: ROK, hex: 0302, cf: 4}
  - {id: k3, side: UN, nation: ROK, hex: 0302, cf: 4}
  - {id: gun, side: UN, nation: US, hex: 0302, size: battalion, cf: 2, type: artillery}
  - {id: walker, side: UN, nation: US, hex: 0301, cf: 4}
  - {id: uk, side: UN, nation: UK, hex: 0502, size: brigade, cf: 4}
  - {id: tu, side: UN, nation: Turkey, hex: 0502, size: brigade, cf: 4}
  - {id: a1, side: Communist, nation: PVA, hex: 0902, cf: 4, army: 20}
  - {id: a2, side: Communist, nation: PVA, hex: 0902, cf: 4, army: 20}
  - {id: a3, side: Communist, nation: PVA, hex: 0902, cf: 4, army: 20}
  - {id: a4, side: Communist, nation: PVA, hex: 0902, cf: 4, army: 20}
  - {id: b1, side: Communist, nation: PVA, hex: 1102, cf: 4, army: 38}
  - {id: b2, side: Communist, nation: PVA, hex: 1102, cf: 4, army: 38}
  - {id: b3, side: Communist, nation: PVA, hex: 1102, cf: 4, army: 38}
  - {id: b4, side: Communist, nation: PVA, hex: 1102, cf: 4, army: 39}
  - {id: c1, side: Communist, nation: PVA, hex: 1302, cf: 4}
  - {id: c2, side: Communist, nation: PVA, hex: 1302, cf: 4}
  - {id: c3, side: Communist, nation: PVA, hex: 1302, cf: 4}
  - {id: levy, side: Communist, nation: PVA, hex: 1302, cf: 2, type: conscript}
  - {id: marcher, side: Communist, nation: PVA, hex: 1301, cf: 4}
questions:
  - {ask: stack, hex: 0102, expect: {legal: false}}
  - {ask: stack, hex: 0302, expect: {legal: true, divisions: 3}}
  - {ask: stack, hex: 0502, expect: {divisions: 2/3}}
  - {ask: stack, hex: 0902, expect: {legal: true}}
  - {ask: stack, hex: 1102, expect: {legal: false}}
  - {ask: stack, hex: 1302, expect: {legal: true, divisions: 3}}
  - {ask: move, unit: walker, path: [0302, 0303], expect: {legal: true}}
  - {ask: move, unit: marcher, path: [1302, 1303], expect: {legal: false}}
