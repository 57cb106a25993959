format: 1
game: macarthur
title: Supply, reserves and the objective in Korea
reserves: [{side: Blue, small: 4}]
extra-large: 1
map:
  towns: [North, Seoul, Taejon, Pusan, East, Sea]
  terrain: {landing-area: [Sea]}
  routes: {solid: [[North, Seoul, Taejon, Pusan], [North, East]], arrow: [[Sea, East]]}
  places: {north: [North], lands-3: [Sea]}
units:
  - {id: s, side: Blue, town: Seoul, size: large}
  - {id: p, side: Blue, town: Pusan, size: large}
  - {id: n1, side: Red, town: North, size: large}
  - {id: n2, side: Red, town: North, size: large}
  - {id: t1, side: Red, town: Taejon, size: large}
  - {id: t2, side: Red, town: Taejon, size: large}
  - {id: t3, side: Red, town: Taejon, size: large}
  - {id: t4, side: Red, town: Taejon, size: large}
  - {id: t5, side: Red, town: Taejon, size: large}
  - {id: t6, side: Red, town: Taejon, size: large}
  - {id: e, side: Red, town: East, size: small}
questions:
  - {ask: supply, unit: t1, expect: {supplied: false, cites: korea.supplies}}
  - {ask: supply, unit: e, expect: {supplied: true}}
  - {ask: supply, unit: s, expect: {supplied: true}}
  - {ask: cut-off, expect: {hexes: [Taejon]}}
  - {ask: attack, attackers: [n1, n2], targets: [Seoul], expect: {attack: 2}}
  - {ask: attack, attackers: [t1, t2], targets: [Pusan], expect: {attack: 1}}
  - {ask: attack, attackers: [t1], targets: [Pusan], expect: {legal: false}}
  - {ask: attack, attackers: [n1, t1, t2], targets: [Seoul], expect: {attack: 2}}
  - {ask: attack, attackers: [p], targets: [Taejon], expect: {attack: 1, defence: 4}}
  - {ask: attack, attackers: [t1, t2, t3, t4, t5, t6], targets: [Pusan], expect: {legal: false, cites: movement}}
  - {ask: reserves, side: Blue, roll: 3, expect: {brings: nothing}}
  - {ask: reserves, side: Blue, roll: 4, expect: {brings: small, cites: korea.reserves}}
  - {ask: reserves, side: Blue, roll: 6, expect: {brings: nothing}}
  - {ask: reserves, side: Red, expect: {throws: false}}
  - {ask: landing, side: Blue, hex: East, count: 3, expect: {legal: true, cost: 3, battle: true, storm: 0}}
  - {ask: landing, side: Blue, hex: Sea, count: 4, expect: {legal: false, cites: landings}}
  - {ask: landing, side: Red, hex: Sea, expect: {legal: false, cites: korea.reserves}}
  - {ask: duration, expect: {turns: 15, blue-cards: 15, red-cards: 8, cites: korea.duration}}
  - {ask: victory, expect: {level: Blue victory, cites: korea.objective}}
