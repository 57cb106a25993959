format: 1
game: forgotten-war
title: Try the modes
prompt: Choose a mode, click a unit and press the red button. Then go back to **Move**, and see how far it can go. Can the 35th, next to the enemy, go into Reserve?
map:
  corners: [C01.01, C09.05]
  terrain: {hills: [C01.05, C02.05, C03.05, C04.04, C07.01, C08.01], rough: [C04.05, C05.05, C09.01]}
  places: {un-source: [C03.03]}
units:
  - {id: 27/25, side: UN, nation: us, hex: C01.02, strength: 6, ar: 4, ma: 3}
  - {id: 35/25, side: UN, nation: us, hex: C07.04, strength: 6, ar: 3, ma: 3}
  - {id: NK 9, side: Communist, nation: nk, hex: C08.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
