format: 1
game: inchon
title: Only a few guards
prompt: 1/5 is far stronger than the guards in the town, and no zone hinders it. May it **move into 0403** and brush them aside?
phase: movement
map: {corners: [0101, 0705], terrain: {urban: [0303, 0403]}}
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: guards, side: NKPA, type: security, hex: 0403, cf: 1, pr: 2, ma: 8, steps: 1}
questions:
  - {ask: move, unit: 1/5, path: [0403], expect: {legal: false}}
exercise:
  rules: [9.3]
  key: legal
  explain: It must attack in the Combat Phase, and advance if it wins.
  hints:
    - Does strength count for anything in the Movement Phase?
  wrong:
    - answer: true
      because: This game has no overruns. An enemy's hex is closed, however weak the enemy (9.3A).
