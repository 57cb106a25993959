format: 1
game: inchon
title: A Movement Phase
like: inchon/movement/costs
prompt: Click the tanks, then the Marines, and compare how far each can go. Move one a single hex, then move the other. Now try the first again.
phase: movement
phases: 1
units:
  - {id: 1/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0103, cf: 3, pr: 5, ma: 12}
  - {id: 1/22, side: NKPA, hex: 0802, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: move, unit: A/1Tk, path: [0203, 0303], expect: {legal: true, cost: 1}}
