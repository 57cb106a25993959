format: 1
game: inchon
title: Clear the road
like: inchon/first-steps/ashore
prompt: Move your three battalions **next to the red one**, and press **End movement**. Then click each of them and the enemy, and **Attack**.
phase: movement
phases: 2
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0302, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0304, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0504, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: move, unit: 2/5, path: [0403, 0503], expect: {legal: true, cost: 2}}
