format: 1
game: forgotten-war
title: "What comes next?"
prompt: "You have finished moving, and your planes and ships have fired. Which phase is next?"
side: UN
phase: movement
phases: 2
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
  places: {un-source: [C01.02]}
units:
  - {id: 27/25, side: UN, nation: us, hex: C03.02, strength: 6, ar: 4, ma: 3}
  - {id: NK 9, side: Communist, nation: nk, hex: C04.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
exercise:
  options:
    - {text: "Supply, and then the enemy's Reaction", right: true}
    - {text: Combat, because: Supply and the enemy's Reaction both come first (OCS 2.3).}
    - {text: "Reaction, and then Supply", because: Your supply is checked before the enemy reacts (OCS 2.3).}
  solution: [done]
  rules: [OCS 2.3]
  hints:
    - You attack only after two other things.
