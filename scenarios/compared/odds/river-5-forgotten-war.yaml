format: 1
game: forgotten-war
title: Over a river
map:
  corners: [B02.01, B06.03]
  hexsides:
    minor-river: [B03.03/B04.02, B03.03/B04.03, B03.03/B03.02]
units:
  - {id: Enemy, side: Communist, hex: B04.02, strength: 2, ar: 3, ma: 5, mobility: leg}
  - {id: Ours, side: UN, hex: B03.03, strength: 7, ar: 3, ma: 5, mobility: leg}
script:
  - say: The defender may claim the river, which halves the attacker (OCS 9.4b).
    question: {ask: attack, attackers: [Ours], targets: [B04.02], expect: {attack: 7/2}}
