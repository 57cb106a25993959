format: 1
game: macarthur
title: Illustration 2 with every road shut, and the optional rule
options: [breakout]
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
  - {id: g, side: Red, town: D, size: large}
questions:
  - {ask: retreats, unit: d1, expect: {hexes: [], breakouts: [D, E, F], surrender: 6, cites: breakout}}
  - {ask: retreat, unit: d1, with: [d2], path: [C], expect: {legal: false}}
  - {ask: attack, attackers: [d1, d2], targets: [F], breakout: true, expect: {attack: 1, defence: 2}}
  - {ask: attack, attackers: [d1, d2], targets: [D], breakout: true, expect: {defence: 3}}
  - {ask: attack, attackers: [d1, d2], targets: [E], breakout: true, expect: {defence: 5}}
