format: 1
game: inchon
title: Tanks stacked with infantry shift the odds once, for either side
map:
  corners: [0101, 0808]
units:
  - {id: foot, side: UN, type: marine, hex: 0403, cf: 4, pr: 3, ma: 10}
  - {id: tank, side: UN, type: armor, hex: 0403, cf: 2, pr: 3, ma: 10, size: company}
  - {id: shaken, side: UN, type: armor, hex: 0403, cf: 4, pr: 3, ma: 10, size: company, shocked: true}
  - {id: sappers, side: UN, type: engineer, hex: 0403, cf: 4, pr: 3, ma: 10}
  - {id: foot-2, side: UN, type: airborne-infantry, hex: 0503, cf: 4, pr: 3, ma: 10}
  - {id: tank-2, side: UN, type: armor, hex: 0503, cf: 2, pr: 3, ma: 10, size: company}
  - {id: x, side: NKPA, type: infantry, hex: 0404, cf: 3, pr: 3, ma: 8}
  - {id: t34, side: NKPA, type: armor, hex: 0402, cf: 1, pr: 3, ma: 8}
  - {id: riders, side: NKPA, type: mechanized-infantry, hex: 0402, cf: 1, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [foot, tank], targets: [0404], expect: {odds: 2:1, column: 3:1, cites: 10.21A}}
  - {ask: attack, attackers: [foot, tank, foot-2, tank-2], targets: [0404], expect: {odds: 4:1, column: 5:1}}
  - {ask: attack, attackers: [foot, tank-2], targets: [0404], expect: {odds: 2:1, column: 2:1}}
  - {ask: attack, attackers: [sappers, tank], targets: [0404], expect: {odds: 2:1, column: 2:1}}
  - {ask: attack, attackers: [foot, shaken], targets: [0404], expect: {odds: 2:1, column: 2:1, cites: 11.7C}}
  - {ask: attack, attackers: [foot], targets: [0402], expect: {odds: 2:1, column: 1:1, cites: 10.21B}}
  - {ask: attack, attackers: [foot, tank], targets: [0402], expect: {odds: 3:1, column: 3:1, cites: 10.21C}}
