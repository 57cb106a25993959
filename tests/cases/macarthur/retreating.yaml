format: 1
game: macarthur
title: Illustration 2, where one road is clear
campaign: bataan
map:
  towns: [A, B, C, D, E, F]
  routes: {solid: [[B, A, C], [A, E]], dashed: [[A, F]], dotted: [[A, D]]}
units:
  - {id: x1, side: Red, town: B, size: large, attacking: A}
  - {id: x2, side: Red, town: B, size: large, attacking: A}
  - {id: x3, side: Red, town: B, size: large, attacking: A}
  - {id: y1, side: Red, town: C, size: large, attacking: A}
  - {id: y2, side: Red, town: C, size: small, attacking: A}
  - {id: y3, side: Red, town: C, size: small, attacking: A}
  - {id: y4, side: Red, town: C, size: small, attacking: A}
  - {id: y5, side: Red, town: C, size: small, attacking: A}
  - {id: d1, side: Blue, town: A, size: small}
  - {id: d2, side: Blue, town: A, size: small}
  - {id: d3, side: Blue, town: A, size: small}
  - {id: d4, side: Blue, town: A, size: small}
  - {id: d5, side: Blue, town: A, size: small}
  - {id: d6, side: Blue, town: A, size: small}
  - {id: e1, side: Red, town: E, size: large}
  - {id: e2, side: Red, town: E, size: large}
  - {id: e3, side: Red, town: E, size: large}
  - {id: e4, side: Red, town: E, size: large}
  - {id: f, side: Red, town: F, size: small}
questions:
  - {ask: attack, attackers: [x1, x2, x3, y1, y2, y3, y4, y5], targets: [A], expect: {legal: true, attack: 5, defence: 3}}
  - {ask: retreats, unit: d1, expect: {hexes: [D], breakouts: [], surrender: 1, cites: retreating}}
  - {ask: retreat, unit: d1, path: [D], expect: {legal: true}}
  - {ask: retreat, unit: d1, with: [d2, d3, d4, d5, d6], path: [D], expect: {legal: false}}
  - {ask: retreat, unit: d1, path: [B], expect: {legal: false}}
  - {ask: retreat, unit: d1, with: [d2], path: [F], expect: {legal: false}}
