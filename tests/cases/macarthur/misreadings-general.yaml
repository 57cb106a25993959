format: 1
game: macarthur
title: A turned pack, pairs across roads, fugitives, and the roads left open to a retreat
campaign: bataan
turn: 12
blue-cards: [2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6]
red-cards: [7, 7, 7, 7, 8, 8, 8, 9, 9, 10, 10]
map:
  towns: [A, B, C, D, E, F, G]
  routes: {solid: [[B, A, C], [A, D, E], [F, G]], dotted: [[A, F]]}
units:
  - {id: x1, side: Red, town: B, size: large, attacking: A}
  - {id: x2, side: Red, town: B, attacking: A}
  - {id: y1, side: Red, town: C, attacking: A}
  - {id: z1, side: Red, town: E, size: large, attacking: D}
  - {id: z2, side: Red, town: E, size: large, attacking: D}
  - {id: g, side: Red, town: G}
  - {id: a1, side: Blue, town: A}
  - {id: a2, side: Blue, town: A}
  - {id: a3, side: Blue, town: A}
  - {id: a4, side: Blue, town: A}
  - {id: a5, side: Blue, town: A}
  - {id: a6, side: Blue, town: A}
  - {id: a7, side: Blue, town: A}
  - {id: d1, side: Blue, town: D, size: large}
  - {id: d2, side: Blue, town: D, size: large, sheltering: true}
questions:
  - {ask: card, side: Red, expect: {card: 7}}
  - {ask: attack, attackers: [x1, x2, y1], targets: [A], expect: {attack: 2, defence: 3}}
  - {ask: attack, attackers: [z1, z2], targets: [D], expect: {defence: 1, cites: retreating}}
  - {ask: retreats, unit: a1, expect: {hexes: [D, F], surrender: 0}}
  - {ask: attack, attackers: [z1, z2], targets: [D], dice: {attacker: [1, 1], defender: [5]}, expect: {retreats: nobody}}
