format: 1
game: inchon
title: A unit attacks once and is attacked once, and adds nothing where it has retreated
map:
  corners: [0101, 0808]
units:
  - {id: a, side: UN, type: infantry, hex: 0404, cf: 8, pr: 3, ma: 8}
  - {id: tired, side: UN, type: infantry, hex: 0404, cf: 8, pr: 3, ma: 8, fought: true}
  - {id: beaten, side: NKPA, type: infantry, hex: 0403, cf: 4, pr: 5, ma: 8, fought: true}
  - {id: fresh, side: NKPA, type: infantry, hex: 0405, cf: 2, pr: 2, ma: 8}
  - {id: fugitive, side: NKPA, type: infantry, hex: 0405, cf: 4, pr: 5, ma: 8, fought: true}
questions:
  - {ask: attack, attackers: [tired], targets: [0405], expect: {legal: false, cites: 10.3A}}
  - {ask: attack, attackers: [a], targets: [0403], expect: {legal: false, cites: 10.3B}}
  - {ask: attack, attackers: [a], targets: [0405], expect: {legal: true, defence: 2, drm: -1, cites: 10.13}}
  - {ask: bombard, target: 0403, air: 10, expect: {legal: true}}
