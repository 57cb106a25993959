format: 1
game: yalu
title: Make a zone
prompt: Move so that the 112th **cannot march to 0405** next turn, infiltration aside. Keep the US battalion where it is.
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {sea: [0101-0205, 0601-0705], rough: [0301, 0501]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 38}
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0403, cf: 1}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0505, cf: 1}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0305, cf: 1}
exercise:
  goal:
    - {ask: get-to, unit: 112, hex: 0405, expect: {legal: false}}
    - {ask: unit, unit: 1/9/2, expect: {hex: 0403}}
    - {ask: hex, hex: 0405, expect: {units: 0}}
  solution: [{do: move, units: [RT], hexes: [0504, 0403]}]
  rules: [8.1.3]
  explain: Two battalions in one hex cover the whole neck of land.
  hints:
    - None of your units has a zone alone. Leave 0405 empty.
    - Which of the two can help the battalion to make one?
  wrong:
    - play: [{do: move, units: [TK1], hexes: [0304, 0403]}]
      because: Tanks do not count toward a zone (8.1.3).
