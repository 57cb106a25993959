format: 1
game: yalu
title: Each side's stacking limit
map: {corners: [0101, 0808], terrain: {sea: [0808]}}
units:
  - {id: a1, side: Communist, army: 20, hex: 0101}
  - {id: a2, side: Communist, army: 20, hex: 0101}
  - {id: a3, side: Communist, army: 20, hex: 0101}
  - {id: a4, side: Communist, army: 20, hex: 0101}
  - {id: a5, side: Communist, type: conscript, hex: 0101}
  - {id: b1, side: Communist, army: 27, hex: 0103}
  - {id: b2, side: Communist, army: 27, hex: 0103}
  - {id: b3, side: Communist, army: 27, hex: 0103}
  - {id: b4, side: Communist, nation: NKPA, hex: 0103}
  - {id: r1, side: UN, nation: ROK, hex: 0401}
  - {id: r2, side: UN, nation: ROK, hex: 0401}
  - {id: r3, side: UN, nation: ROK, hex: 0401}
  - {id: tank, side: UN, type: tank, hex: 0401}
  - {id: garrison, side: UN, type: garrison, ma: 0, hex: 0401}
  - {id: s1, side: UN, nation: ROK, hex: 0403}
  - {id: s2, side: UN, nation: ROK, hex: 0403}
  - {id: s3, side: UN, size: battalion, hex: 0403}
  - {id: bb, side: UN, type: bb, hex: 0808}
  - {id: dd, side: UN, type: dd, hex: 0808}
  - {id: beaten, side: UN, size: battalion, hex: 0402}
questions:
  - {ask: stack, hex: 0101, expect: {legal: true, divisions: 4, cites: 7.1.1}}
  - {ask: stack, hex: 0103, expect: {legal: false, cites: 7.1.1}}
  - {ask: stack, hex: 0401, expect: {legal: true, cites: [7.2.2, 7.2.4]}}
  - {ask: stack, hex: 0403, expect: {legal: false, divisions: 19/9, cites: [7.2.1, 7.2.3]}}
  - {ask: stack, hex: 0808, expect: {legal: true, cites: 7.2.5}}
  - {ask: retreat, unit: beaten, path: [0403, 0404], expect: {open: false, cites: 7.2.7}}
