format: 1
game: forgotten-war
title: Quartermaster
prompt: How much supply can you get within the 27th's reach in one phase? You have 2 Rail Cap, and one truck that can make several trips.
date: 1950-09-15
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C11.04]
  ground: hills
  terrain: {sea: [C01.01-C01.04], open: [C02.02, C02.03, C03.02, C03.03], mountain: [C05.04, C06.04, C06.01, C07.01]}
  routes: {rail: [[C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02, C10.02, C11.02]]}
  places: {port-4sp: [C02.02], village: [C09.02]}
units:
  - {id: Dump, side: UN, nation: us, hex: C02.02, type: supply, sp: 5}
  - {id: Trucks, side: UN, nation: us, hex: C03.02, type: truck}
  - {id: 27/25, side: UN, nation: us, hex: C10.02, strength: 6, ar: 4, ma: 3}
