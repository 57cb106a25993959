format: 1
game: yalu
title: Holes in the line
prompt: Click the 112th, and see where the UN line stops it. Then stack the two ROK regiments, and look again.
show: [un-zones]
map:
  corners: [0101, 0806]
  terrain: {rough: [0101, 0201, 0701, 0801, 0106]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0203, cf: 3}
  - {id: 2/ROK6, side: UN, nation: ROK, size: regiment, hex: 0504, cf: 1}
  - {id: 7/ROK6, side: UN, nation: ROK, size: regiment, hex: 0604, cf: 1}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0803, cf: 3}
