game: inchon
title: Rivalry in defence, mines under fire, weakened flak, and one tank company too many
options: [16.4, 16.7, 17.4, 17.5]
side: NKPA
units:
  - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 0202, cf: 4, pr: 3, ma: 10}
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0202, cf: 6, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0203, cf: 5, pr: 3, ma: 8}
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0505, cf: 7, pr: 5, ma: 10}
  - {id: 1Eng, side: UN, type: engineer, formation: 1-marine, hex: 0505, cf: 3, pr: 5, ma: 10}
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0505, cf: 3, pr: 5, ma: 12}
  - {id: B/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0505, cf: 3, pr: 5, ma: 12}
  - {id: 18AT, side: NKPA, type: anti-tank, hex: 0506, cf: 4, pr: 3}
  - {id: 19AA, side: NKPA, type: anti-aircraft, hex: 0808, reduced: true}
questions:
  - {ask: attack, attackers: [1/22], targets: [0202], expect: {drm: -1}}
  - {ask: mines, units: [1/5, 1Eng], expect: {drm: 0}}
  - {ask: bombard, target: 0808, air: 12, expect: {factors: 10}}
  - {ask: attack, attackers: [1/5, A/1Tk, B/1Tk], targets: [0506], expect: {column: "4:1"}}
