format: 1
game: yalu
title: Hit them twice
turn: 7
side: UN
phase: bombardment
map:
  corners: [0101, 0805]
  terrain: {sea: [0801-0805, 0704, 0705], rough: [0302, 0301, 0401], mountain: [0101, 0201]}
units:
  - {id: US3, side: UN, nation: US, hex: 0503, cf: 10}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0503, cf: 2}
  - {id: TK2, side: UN, nation: US, type: tank, size: battalion, hex: 0503, cf: 1}
  - {id: BB, side: UN, nation: US, type: bb, hex: 0805, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
script:
  - say: The UN opens its player-turn with **bombardment**, when support units fire on their own. Tanks cannot take part (13.1).
    play: [{do: bombard, units: [TK2], hexes: [0502]}]
    refused: true
  - predict: "The artillery, next to the hex, fires with one air unit: <from cf=3> factors. There are two divisions there. How many dice?"
    options:
      - {text: One for the hex, because: Each target takes its own chance.}
      - {text: One for each division, right: true}
      - {text: One for each factor, because: That is how raids on ASP work.}
    say: The factors choose the column, and **each unit** rolls (13.5.2). On our stand-in table a <from bombardment=2> neutralizes the 112th, and a <from bombardment=6> misses the 113th.
    play: [{do: bombard, units: [ART1], hexes: [0502], number: 1}, {roll: 2}, {roll: 6}]
  - say: Ships move in this phase, before or after they fire. The battleship sails into range (13.3).
    play: [{do: sail, units: [BB], hexes: [0802]}]
  - predict: It shells the same hex, and neutralizes the 112th again. What happens?
    options:
      - {text: The 112th is eliminated, right: true}
      - {text: Nothing more, because: Neutralizations add up.}
    say: Missions are chosen one at a time, and a hex may be hit again (13.4). A second neutralization kills.
    play: [{do: bombard, units: [BB], hexes: [0502]}, default, {roll: 1}, {roll: 5}]
    question: {ask: unit, unit: 112, expect: {on-map: false}}
