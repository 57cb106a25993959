format: 1
game: inchon
title: Fog of war
options: [16.8]
like: inchon/options/rivalry
prompt: Each red stack shows only a weak top counter. Pick one and attack it. You see the rest only when it is too late to stop.
phases: 1
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/107S, side: NKPA, type: security, hex: 0502, cf: 3, pr: 2, ma: 8}
  - {id: 877AF, side: NKPA, type: air-force, hex: 0502, cf: 1, pr: 1, ma: 6, steps: 1}
  - {id: 2/107S, side: NKPA, type: security, hex: 0503, cf: 3, pr: 2, ma: 8}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
