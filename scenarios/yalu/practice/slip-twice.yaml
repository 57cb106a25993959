format: 1
game: yalu
title: One roll too many
prompt: The 112th enters the zone at 0303, infiltrates to 0304, and then fails a roll for 0404. It has MP left. What now?
turn: 7
side: Communist
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
exercise:
  options:
    - {text: It may pay and roll again, because: One failure ends its move (9.2.3.3).}
    - {text: It goes back to 0303, because: It keeps the ground that it has won (9.2.3.3).}
    - {text: It is neutralized in 0304, because: There is no penalty but stopping (9.2.3.3).}
    - {text: "It stops in 0304, unharmed", right: true}
  solution: [{do: move, units: [112], hexes: [0303]}, {do: infiltrate, units: [112], hexes: [0304]}, {roll: 1}, {do: infiltrate, units: [112], hexes: [0404]}, {roll: 6}]
  rules: [9.2.3.3, 9.2.3]
  hints:
    - A failure has one effect only.
