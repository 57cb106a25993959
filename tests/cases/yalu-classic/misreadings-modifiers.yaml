format: 1
game: yalu-classic
title: Terrain protects the target, unless it is surprised
turn: 1
map: {corners: [0101, 0904], terrain: {mountain: [0101, 0502], rough: [0902]}}
units:
  - {id: a, side: Communist, nation: PVA, hex: 0101, cf: 4}
  - {id: x, side: UN, nation: US, hex: 0102, cf: 4}
  - {id: b, side: Communist, nation: PVA, hex: 0501, cf: 4}
  - {id: y, side: UN, nation: US, hex: 0502, cf: 4, surprised: true}
  - {id: y2, side: UN, nation: US, hex: 0502, size: battalion, cf: 1}
  - {id: c, side: Communist, nation: PVA, hex: 0901, cf: 4}
  - {id: z, side: UN, nation: US, hex: 0902, cf: 4}
questions:
  - {ask: attack, attackers: [x], targets: [0101], kind: defensive-fire, expect: {drm: 1}}
  - {ask: attack, attackers: [b], targets: [0502], defenders: [y], expect: {drm: 0}}
