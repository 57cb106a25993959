format: 1
game: forgotten-war
title: 15 against 4
map:
  corners: [B02.01, B06.03]
units:
  - {id: Enemy, side: Communist, hex: B04.02, strength: 4, ar: 3, ma: 5, mobility: leg}
  - {id: Ours, side: UN, hex: B03.03, strength: 15, ar: 3, ma: 5, mobility: leg}
script:
  - say: Odds round to the **nearest**, so 3¾ is 4 (OCS 9.7).
    question: {ask: attack, attackers: [Ours], targets: [B04.02], expect: {odds: '4:1'}}
