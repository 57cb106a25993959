format: 1
game: inchon
title: Your player-turn
like: inchon/sequence/day
prompt: Rebuild 3/5, bring your battalions up to the red one, and attack it with 1/11's guns in support.
phase: supply
replacements: 5
units:
  - {id: 1/5, side: UN, type: marine, hex: 0503, cf: 7, pr: 5, ma: 10, oos: 1}
  - {id: 2/5, side: UN, type: marine, hex: 0405, cf: 7, pr: 5, ma: 10, shocked: true}
  - {id: 3/5, side: UN, type: marine, hex: 0403, cf: 4, back-cf: 7, pr: 5, ma: 10, reduced: true}
  - {id: 1/11, side: UN, type: artillery, formation: 1-marine, hex: 0302, cf: 3, pr: 5, ma: 10, range: 7}
  - {id: 1/22, side: NKPA, hex: 0604, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: supply, unit: 1/5, expect: {supplied: true}}
  - {ask: unit, unit: 2/5, expect: {allowance: 5}}
