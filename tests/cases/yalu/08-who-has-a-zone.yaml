format: 1
game: yalu
title: Small units need company, and some never have a zone
map: {corners: [0101, 0130], hexsides: {reservoir: [0126/0127]}}
units:
  - {id: regiment, side: UN, size: regiment, hex: 0102}
  - {id: battalion, side: UN, size: battalion, hex: 0105}
  - {id: tank, side: UN, type: tank, hex: 0105}
  - {id: rok, side: UN, nation: ROK, size: regiment, hex: 0108}
  - {id: french, side: UN, nation: France, size: battalion, hex: 0108}
  - {id: british, side: UN, nation: UK, size: battalion, hex: 0112}
  - {id: greek, side: UN, nation: Greece, size: battalion, hex: 0116}
  - {id: shaken, side: UN, hex: 0120, neutralized: true}
  - {id: turks, side: UN, nation: Turkey, size: brigade, hex: 0126}
  - {id: chinese, side: Communist, hex: 0124}
  - {id: band, side: Communist, type: guerrilla, hex: 0129}
questions:
  - ask: zoc
    side: UN
    expect: {hexes: [0101, 0103, 0107, 0109, 0111, 0113, 0125], cites: [8.1.1, 8.1.2, 8.1.3, 8.2.1, 8.2.6, 12.1.10, 14.2]}
  - {ask: zoc, side: Communist, expect: {hexes: [0123, 0125], cites: 8.3.5}}
