format: 1
game: yalu
title: Half time
prompt: The Communist Morale Phase ends, with <from weather-effects=1> defensive air unit unflown. What does the UN do first in its own player-turn?
turn: 7
side: Communist
phase: morale
phases: 2
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
exercise:
  options:
    - {text: "Adds the unflown unit to its offensive air, and bombards", because: Unused air is put away as the Communist half ends (3.2).}
    - {text: "Takes its offensive air, having lost the unflown unit, and bombards", right: true}
    - {text: Checks the supply of its units, because: "The UN does that last, in its Morale Phase (3.2)."}
    - {text: "Places reinforcements, and then bombards", because: Bombardment comes first (3.2).}
  solution: [next]
  rules: [3.2]
  hints:
    - The UN half does not open as the Communist half does.
