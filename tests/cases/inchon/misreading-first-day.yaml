game: inchon
title: The NKPA's rolls to move, and its attack, on the Invasion Turn
turn: 1
phase: invasion-combat
units:
  - {id: 3/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 5, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0403, cf: 5, pr: 3, ma: 8}
  - {id: 3/22, side: NKPA, hex: 0606, cf: 5, pr: 3, ma: 8, shocked: true}
  - {id: 1/42, side: NKPA, type: armor, size: company, hex: 0707, cf: 2, pr: 3, ma: 12, steps: 1}
questions:
  - {ask: reaction, unit: 3/22, expect: {chance: 1/3}}
  - {ask: reaction, unit: 1/42, expect: {chance: 0}}
  - {ask: attack, attackers: [1/22, 2/22], targets: [0303], expect: {odds: "1:1", column: "1:2", drm: 0}}
