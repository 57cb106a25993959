format: 1
game: yalu
title: Win it
prompt: It is your last Movement Phase. Move so that the Communists would win if the game ended now.
like: yalu/victory/count
side: Communist
phase: movement
phases: 1
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 38}
  - {id: 115, side: Communist, nation: PVA, hex: 0704, cf: 5, army: 39}
  - {id: 116, side: Communist, nation: PVA, hex: 0704, cf: 5, army: 39}
  - {id: 117, side: Communist, nation: PVA, hex: 0704, cf: 5, army: 39}
  - {id: 58, side: Communist, nation: PVA, hex: 0203, cf: 4, army: 20}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0402, cf: 2}
exercise:
  goal:
    - {ask: victory, expect: {winner: Communist}}
  solution: [{do: move, units: [58], hexes: [0304, 0404]}, {do: move, units: [NK5], hexes: [0403]}]
  rules: [20.1]
  explain: Exactly 36, with two divisions in Seoul.
  hints:
    - You have <from cf=30> that count, and one division in Seoul.
    - Two units are standing where they score nothing.
  wrong:
    - play: [{do: move, units: [58], hexes: [0304, 0404]}]
      because: Seoul is held, but <from cf=34> falls short.
