format: 1
game: yalu
title: Pick your target
prompt: Defensive fire is over. Assault so as to **destroy the Thai battalion**. You will roll a <roll=7>.
turn: 7
side: Communist
phase: assault
phases: 1
dice: [7, 7]
attacks: [{hexes: [0403], units: [112, 113]}]
map:
  corners: [0101, 0705]
  terrain: {rough: [0302, 0202], mountain: [0101, 0201]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0403, cf: 1}
exercise:
  goal:
    - {ask: unit, unit: RT, expect: {on-map: false}}
  solution: [{do: fire, units: [112, 113], hexes: [0403]}, {do: target, units: [RT]}, {roll: 7}]
  rules: [10.1.3]
  explain: Stacking with a big division gives a small unit no cover at all.
  hints:
    - Only the units that you fire at add their factors.
    - Fire both divisions at the battalion alone.
  wrong:
    - play: [{do: fire, units: [112, 113], hexes: [0403]}, {do: target, units: [US2, RT]}, {roll: 7}]
      because: Against the whole stack it is <from cf=10> to <from cf=11>, which is only <from cf=1:2>.
