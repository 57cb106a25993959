format: 1
game: yalu
title: Now or later
prompt: The artillery bombards the 112th, and misses. What may it do in this turn's UN Combat Phase?
turn: 7
side: UN
phase: bombardment
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: US3, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0403, cf: 2}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
exercise:
  options:
    - {text: Support an attack on any other hex, because: The marker bars every attack (13.2).}
    - {text: Nothing, right: true}
    - {text: "Support the US 3rd's attack, since it missed", because: "Hit or miss, it has had its use for this player-turn (13.2)."}
  solution: [{do: bombard, units: [ART1], hexes: [0402]}, {roll: 6}]
  rules: [13.2]
  hints:
    - It gets a Bombard marker.
