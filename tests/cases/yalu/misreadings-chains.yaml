format: 1
game: yalu
title: Six hexes to the edge or to a supplied friend, and no more
map: {corners: [0101, 2020]}
units:
  - {id: a, side: Communist, nation: PVA, hex: 0707, cf: 4}
  - {id: b, side: Communist, nation: PVA, hex: 1010, cf: 4}
  - {id: c, side: Communist, nation: PVA, hex: 1710, cf: 4}
  - {id: d, side: Communist, nation: PVA, hex: 1712, cf: 4}
questions:
  - {ask: supply, unit: a, expect: {supplied: true}}
  - {ask: supply, unit: b, expect: {supplied: true}}
  - {ask: supply, unit: c, expect: {supplied: false}}
  - {ask: supply, unit: d, expect: {supplied: false}}
