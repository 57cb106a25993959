format: 1
game: yalu
title: A split broadside
prompt: The battleship has <from cf=3> factors, and fires 1 of them at the 79th. What may it do with the other <from cf=2>?
turn: 7
side: UN
phase: bombardment
phases: 1
map:
  corners: [0101, 0705]
  terrain: {sea: [0601-0705], rough: [0101, 0201, 0202]}
units:
  - {id: BB, side: UN, nation: US, type: bb, hex: 0603, cf: 3}
  - {id: 79, side: Communist, nation: PVA, hex: 0503, cf: 4, army: 27}
  - {id: 80, side: Communist, nation: PVA, hex: 0402, cf: 4, army: 27}
  - {id: US3, side: UN, nation: US, hex: 0404, cf: 10}
exercise:
  options:
    - {text: "Bombard again in this phase, within its range", right: true}
    - {text: Support the US 3rd's assault this turn, because: "It bombards or supports an assault, and never both (12.2.1)."}
    - {text: "Nothing, as a ship fires only once", because: A ship may split its factor among missions (12.2.1).}
  solution: [{do: bombard, units: [BB], hexes: [0503]}, {do: split, number: 1}, {roll: 6}]
  rules: [12.2.1, 12.2]
  hints:
    - It may divide its fire, but only within one phase.
