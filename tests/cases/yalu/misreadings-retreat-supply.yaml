format: 1
game: yalu
title: A retreat ends in supply if it can
turn: 7
map: {corners: [0101, 1616]}
units:
  - {id: a, side: Communist, nation: PVA, hex: 0807, cf: 4}
questions:
  - {ask: retreat, unit: a, path: [0806, 0805], expect: {legal: true}}
  - {ask: retreat, unit: a, path: [0808, 0809], expect: {legal: false}}
