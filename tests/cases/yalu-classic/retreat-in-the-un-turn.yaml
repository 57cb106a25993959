format: 1
game: yalu-classic
title: In the UN player-turn, Communists retreat through zones
side: UN
units:
  - {id: us, side: UN, hex: 0404}
  - {id: a, side: Communist, hex: 0403}
questions:
  - {ask: retreat, unit: a, path: [0304, 0204], expect: {open: true, cites: 10}}
