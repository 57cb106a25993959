format: 1
game: macarthur
title: Dice, beaches and air strips in New Guinea
campaign: new-guinea
map: new-guinea
reserves: [{side: Blue, large: 2, small: 1}, {side: Red, small: 1}]
units:
  - {id: u1, side: Blue, town: Uberi, size: small}
  - {id: u2, side: Blue, town: Uberi, size: small}
  - {id: u3, side: Blue, town: Uberi, size: large}
  - {id: f, side: Blue, town: Fasari, size: small}
  - {id: i, side: Red, town: Ioribawa, size: small}
  - {id: k, side: Red, town: Kokoda, size: small}
  - {id: p, side: Red, town: Pongani, size: small}
questions:
  - {ask: attack, attackers: [u1, u2, u3], targets: [Ioribawa], expect: {attack: 3, defence: 1, cites: new-guinea.battles}}
  - {ask: losses, hex: Uberi, casualties: 3, expect: {units: 3}}
  - {ask: beaches, side: Blue, expect: {hexes: [Pongani landing, Port Moresby landing, Wanigela landing]}}
  - {ask: landing, side: Red, hex: Port Moresby, expect: {legal: false, cites: new-guinea.reserves}}
  - {ask: landing, side: Red, hex: Gona, expect: {legal: true, storm: 0}}
  - {ask: landing, side: Red, hex: Wanigela, expect: {legal: true, storm: 1/3}}
  - {ask: landing, side: Blue, hex: Wanigela, size: large, expect: {legal: true, storm: 1/3}}
  - {ask: strips, expect: {hexes: [Fasari, Wanigela]}}
  - {ask: drop, hex: Uberi, expect: {legal: false}}
  - {ask: reserves, side: Blue, roll: 2, expect: {brings: nothing}}
  - {ask: reserves, side: Blue, roll: 3, expect: {brings: small}}
  - {ask: reserves, side: Blue, roll: 6, expect: {brings: large}}
  - {ask: reserves, side: Red, roll: 4, expect: {brings: nothing}}
  - {ask: reserves, side: Red, roll: 6, expect: {brings: small}}
  - {ask: duration, expect: {turns: 20, blue-cards: 10, red-cards: 13, cites: new-guinea.duration}}
  - {ask: victory, expect: {winner: Red, cites: new-guinea.objective}}
