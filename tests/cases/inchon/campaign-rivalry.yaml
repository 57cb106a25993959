game: inchon
title: Marines and the 7th Division get in each other's way, but their guns do not
options: [16.4]
map: {corners: [0101, 0606]}
units:
  - {id: marine, side: UN, type: marine, formation: 1-marine, hex: 0302, cf: 4, pr: 3, ma: 10}
  - {id: army, side: UN, formation: 7-infantry, hex: 0302, cf: 4, pr: 3, ma: 10}
  - {id: rok-marine, side: UN, type: marine, formation: rok-marine, hex: 0203, cf: 4, pr: 3, ma: 10}
  - {id: rok-army, side: UN, formation: rok-capital, hex: 0403, cf: 4, pr: 3, ma: 10}
  - {id: airborne, side: UN, type: airborne-infantry, hex: 0403, cf: 4, pr: 3, ma: 10}
  - {id: guns, side: UN, type: artillery, formation: 7-infantry, hex: 0101, cf: 3, range: 7}
  - {id: enemy, side: NKPA, hex: 0303, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [marine, army], targets: [0303], expect: {drm: 2, cites: 16.4B}}
  - {ask: attack, attackers: [enemy], targets: [0302], expect: {drm: -2, cites: 16.4B}}
  - {ask: attack, attackers: [rok-marine, rok-army], targets: [0303], expect: {drm: 2, cites: 16.4C}}
  - {ask: attack, attackers: [marine, rok-marine, airborne], targets: [0303], expect: {drm: 0}}
  - {ask: attack, attackers: [marine], targets: [0303], support: [guns], expect: {drm: 0, cites: 16.4D}}
