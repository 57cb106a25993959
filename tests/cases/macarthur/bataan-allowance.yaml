format: 1
game: macarthur
title: Layac gives the Allies a second allowance, and Manila is not theirs to attack
campaign: bataan
map: bataan
points: 3
units:
  - {id: y1, side: Blue, town: Layac, size: large}
  - {id: y2, side: Blue, town: Layac, size: large}
  - {id: s, side: Blue, town: San Fernando, size: large}
  - {id: m, side: Red, town: Manila, size: small}
questions:
  - {ask: points, expect: {left: 3, bataan: 3, twice: true, cites: bataan.peninsula}}
  - {ask: move, unit: s, path: [Layac, Abucay, Orion], expect: {legal: true, cost: 3}}
  - {ask: move, unit: s, path: [Layac, Olongapo, Moron], expect: {legal: true, cost: 5}}
  - {ask: move, unit: y1, with: [y2], path: [Abucay, Orion], expect: {legal: false, cites: bataan.peninsula}}
  - {ask: move, unit: y1, with: [y2], path: [Olongapo], expect: {legal: false, cites: movement}}
  - {ask: move, unit: s, path: [Manila], expect: {legal: false, cites: bataan.manila}}
  - {ask: attack, attackers: [s], targets: [Manila], expect: {legal: false, cites: bataan.manila}}
  - {ask: reserves, side: Red, roll: 6, expect: {throws: false, brings: nothing}}
