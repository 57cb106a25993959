format: 1
game: forgotten-war
title: Break through
prompt: Reach the village in one player-turn. Overrun now, or put the tanks in Reserve and let the infantry open the road?
side: UN
phase: movement
reserve-markers: {UN: 1, Communist: 0}
map:
  corners: [C01.01, C09.04]
  terrain: {hills: [C04.02], mountain: [C04.01, C04.03, C04.04, C05.04, C05.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02]]}
  places: {village: [C09.02], un-source: [C01.01]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 1}
  - {id: 1Tk/1Mar, side: UN, nation: usmc, hex: C02.01, type: tank, size: battalion, strength: 7, ar: 4, ma: 6}
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C02.02, strength: 8, ar: 5, ma: 3}
  - {id: 32/7, side: UN, nation: us, hex: C02.03, strength: 6, ar: 2, ma: 3}
  - {id: NK 886, side: Communist, nation: nk, hex: C04.02, strength: 3, ar: 2, ma: 3}
