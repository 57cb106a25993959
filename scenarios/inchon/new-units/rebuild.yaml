format: 1
game: inchon
title: Rebuilding
like: inchon/new-units/port
prompt: The UN has two points left. Press **Next**, then try each weakened counter, and see who may have one.
turn: 6
phases: 1
replacements: 2
schedule: []
units:
  - {id: 1/5, side: UN, type: marine, hex: 0604, cf: 4, back-cf: 7, pr: 5, ma: 10, reduced: true}
  - {id: 1/32, side: UN, hex: 0404, cf: 3, back-cf: 6, pr: 4, ma: 10, reduced: true}
  - {id: 2/32, side: UN, hex: 0702, cf: 3, back-cf: 6, pr: 4, ma: 10, reduced: true, oos: 1}
  - {id: A/73, side: UN, type: armor, size: company, hex: 0503, cf: 2, back-cf: 3, pr: 4, ma: 12, reduced: true}
  - {id: 1/1K, side: UN, type: marine, formation: rok-marine, hex: 0302, cf: 2, back-cf: 4, pr: 3, ma: 10, reduced: true}
  - {id: 1/22, side: NKPA, hex: 0704, cf: 5, pr: 3, ma: 8}
