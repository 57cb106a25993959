format: 1
game: macarthur
title: Three road costs, a halt outside the enemy, and ten to a town
campaign: bataan
blue-cards: [6, 2]
red-cards: [9]
map:
  towns: [A, B, C, D, E, F]
  routes: {solid: [[A, B], [A, E, F]], dashed: [[B, C]], dotted: [[C, D]]}
units:
  - {id: a, side: Blue, town: A, size: large}
  - {id: s, side: Blue, town: A, size: small}
  - {id: t, side: Blue, town: A, size: small}
  - {id: n, side: Blue, town: A, size: small, landed: true}
  - {id: b1, side: Blue, town: B, size: small}
  - {id: b2, side: Blue, town: B, size: small}
  - {id: b3, side: Blue, town: B, size: small}
  - {id: b4, side: Blue, town: B, size: small}
  - {id: b5, side: Blue, town: B, size: small}
  - {id: b6, side: Blue, town: B, size: small}
  - {id: b7, side: Blue, town: B, size: small}
  - {id: b8, side: Blue, town: B, size: small}
  - {id: b9, side: Blue, town: B, size: small}
  - {id: x, side: Red, town: E, size: large}
questions:
  - {ask: points, expect: {points: 11, cites: movement-deck}}
  - {ask: move, unit: a, path: [B, C, D], expect: {legal: true, cost: 6}}
  - {ask: move, unit: a, with: [s], path: [B, C, D], expect: {legal: false, cost: 12, cites: movement}}
  - {ask: moves, moves: [{units: [a, s], path: [B, C, D]}], expect: {legal: true, cost: 12}}
  - {ask: move, unit: a, path: [C], expect: {legal: false, cites: movement}}
  - {ask: move, unit: a, path: [E], expect: {legal: true, cost: 1, cites: battles}}
  - {ask: move, unit: a, path: [E, F], expect: {legal: false, cites: battles}}
  - {ask: move, unit: n, path: [B], expect: {legal: false, cites: landings}}
  - {ask: reach, unit: a, expect: {hexes: [B, C, D, E]}}
  - {ask: reach, unit: a, with: [s], expect: {hexes: [B, C, E]}}
  - {ask: moves, moves: [{units: [a], path: [B]}], expect: {legal: true}}
  - {ask: moves, moves: [{units: [a, s], path: [B]}], expect: {legal: false, cites: positioning}}
  - {ask: moves, moves: [{units: [a, s], path: [B]}, {units: [b1], path: [C]}], expect: {legal: true, cost: 4}}
  - {ask: moves, moves: [{units: [b1, b2, b3], path: [A]}, {units: [a, s, t], path: [B]}], expect: {legal: false}}
  - {ask: moves, moves: [{units: [b1, b2, b3], path: [A, B]}], expect: {legal: true, cost: 6}}
  - {ask: moves, moves: [{units: [s], path: [E]}], expect: {legal: false, cites: battles}}
  - {ask: moves, moves: [{units: [s], path: [E]}, {units: [b1], path: [A, E]}], expect: {legal: true, cost: 3}}
  - {ask: moves, moves: [{units: [a], path: [E]}, {units: [a], path: [B]}], expect: {legal: false, cites: battles}}
  - {ask: stack, hex: B, expect: {legal: true, units: 9}}
  - {ask: town, hex: A, expect: {side: Blue, large: 1, small: 3, dice: 2, neighbours: [B, E]}}
  - {ask: forces, side: Red, expect: {hexes: [E], units: 1}}
  - {ask: unit, unit: x, expect: {hex: E, on-board: true}}
