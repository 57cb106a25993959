format: 1
game: yalu
title: Cover the front
prompt: Break the US 2nd into regiments and spread them out. Then split one into battalions, and watch its zone vanish.
show: [un-zones]
map:
  corners: [0101, 0806]
  terrain: {rough: [0101, 0201, 0701, 0801, 0501]}
units:
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
