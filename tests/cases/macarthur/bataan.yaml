format: 1
game: macarthur
title: Air control, the open city and the peninsula
campaign: bataan
map: bataan
turn: 25
reserves: [{side: Red, small: 3, zone: 4}, {side: Red, large: 1}]
extra-small: 5
units:
  - {id: t, side: Red, town: Tuguegarao, size: small}
  - {id: l, side: Red, town: Laoag, size: small}
  - {id: n, side: Red, town: Naga, size: small}
  - {id: o, side: Red, town: Olongapo, size: small}
  - {id: y1, side: Red, town: Layac, size: large}
  - {id: y2, side: Red, town: Layac, size: large}
  - {id: y3, side: Red, town: Layac, size: large}
  - {id: y4, side: Red, town: Layac, size: large}
  - {id: y5, side: Red, town: Layac, size: large}
  - {id: c, side: Red, town: Calamba, size: small}
  - {id: m, side: Blue, town: Manila, size: large}
  - {id: a1, side: Blue, town: Abucay, size: large}
  - {id: a2, side: Blue, town: Abucay, size: large}
  - {id: s1, side: Blue, town: San Fernando, size: large}
  - {id: s2, side: Blue, town: San Fernando, size: large}
  - {id: s3, side: Blue, town: San Fernando, size: large}
  - {id: s4, side: Blue, town: San Fernando, size: large}
  - {id: s5, side: Blue, town: San Fernando, size: large}
  - {id: s6, side: Blue, town: San Fernando, size: large}
questions:
  - {ask: air-control, expect: {held: true, cites: bataan.air-control}}
  - {ask: attack, attackers: [y1, y2], targets: [San Fernando], expect: {attack: 3, defence: 4, cites: bataan.peninsula}}
  - {ask: attack, attackers: [y1, y2, y3, y4, y5], targets: [San Fernando], expect: {attack: 5}}
  - {ask: attack, attackers: [y1, y2], targets: [Abucay], expect: {attack: 2, defence: 2}}
  - {ask: attack, attackers: [c], targets: [Manila], expect: {legal: true, retreats: defender, cites: bataan.manila}}
  - {ask: move, unit: a1, path: [Layac], expect: {legal: false, cites: bataan.peninsula}}
  - {ask: retreats, unit: a1, expect: {hexes: [Orion]}}
  - {ask: landing, side: Red, hex: Lingayen, expect: {legal: true}}
  - {ask: landing, side: Red, hex: Vigan, expect: {legal: false, cites: bataan.setup}}
  - {ask: landing, side: Red, hex: Bagac, expect: {legal: false, cites: bataan.reserves}}
  - {ask: landing, side: Red, hex: Bagac, size: large, expect: {legal: true}}
  - {ask: reserves, side: Red, roll: 5, expect: {brings: large}}
  - {ask: reserves, side: Red, roll: 2, expect: {brings: nothing}}
  - {ask: duration, expect: {turns: 36, blue-cards: 12, red-cards: 11, cites: bataan.duration}}
  - {ask: victory, expect: {winner: Blue, cites: bataan.objective}}
