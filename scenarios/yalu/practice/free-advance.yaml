format: 1
game: yalu
title: No MP left
prompt: The 112th spent all its MP this turn, and its assault destroys the Thais. The mountain that they held is in the zone of the US 2nd. May it advance?
turn: 7
side: Communist
phase: assault
phases: 1
attacks: [{hexes: [0403], units: [112], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0403, 0503], rough: [0303]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0403, cf: 1}
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
exercise:
  options:
    - {text: "Yes, at no cost", right: true}
    - {text: "No, it has no MP", because: An advance costs none (10.8.3).}
    - {text: Only if it rolls to infiltrate, because: "An advance is not movement, so the zone does not hinder it (10.8.3)."}
  solution: [{do: fire, units: [112], hexes: [0403]}, {roll: 2}, {do: advance, units: [112], hexes: [0403]}]
  rules: [10.8.3]
  hints:
    - Is an advance a move?
