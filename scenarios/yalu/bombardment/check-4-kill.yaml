format: 1
game: yalu
title: One blow, or two?
prompt: "**Eliminate** NK5 with your two air units. Every die will show a 1."
turn: 7
side: UN
phase: bombardment
phases: 1
dice: [1, 1]
map:
  corners: [0101, 0605]
  terrain: {rough: [0302, 0301, 0201]}
units:
  - {id: NK5, side: Communist, nation: NKPA, hex: 0402, cf: 2}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0404, cf: 3}
exercise:
  goal:
    - {ask: unit, unit: NK5, expect: {on-map: false}}
  solution: [{do: bombard, hexes: [0402], number: 1}, {roll: 1}, {do: bombard, hexes: [0402], number: 1}, {roll: 1}]
  rules: [13.4, 14.3]
  explain: One big mission is likelier to neutralize, but on our table only <from bombardment=two> can kill.
  hints:
    - One mission can only neutralize it.
    - Send the air units one at a time.
  wrong:
    - play: [{do: bombard, hexes: [0402], number: 2}, {roll: 1}]
      because: One mission gives one roll, and that only neutralizes it.
