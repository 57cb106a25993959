format: 1
game: forgotten-war
title: 8 against 5
map:
  corners: [B02.01, B06.03]
units:
  - {id: Enemy, side: Communist, hex: B04.02, strength: 5, ar: 3, ma: 5, mobility: leg}
  - {id: Ours, side: UN, hex: B03.03, strength: 8, ar: 3, ma: 5, mobility: leg}
script:
  - say: It is nearer 2 than 1, so it rounds up (OCS 9.7).
    question: {ask: attack, attackers: [Ours], targets: [B04.02], expect: {column: '2:1'}}
