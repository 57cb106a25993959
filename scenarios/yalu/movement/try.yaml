format: 1
game: yalu
title: Find a way through
prompt: Move a division into a UN zone, then choose **Infiltrate**. Which way gives the best chance of getting behind the line?
show: [un-zones]
map:
  corners: [0101, 0806]
  terrain: {mountain: [0403, 0401, 0501], rough: [0303, 0503, 0603, 0703, 0602]}
  hexsides: {river: [0603/0604, 0603/0704, 0703/0704, 0803/0704, 0803/0804]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0702, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0304, cf: 4}
  - {id: ROK8, side: UN, nation: ROK, hex: 0704, cf: 4}
