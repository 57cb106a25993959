format: 1
game: korea95
title: Exact change
prompt: Attack 1/82 with **all four** units. The result will be an exchange. Pay it, and keep **both divisions**.
phase: combat
phases: 1
air-points: 0
dice: [2]
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4314, cf: 3, ma: 16}
  - {id: 5 Inf, side: North, type: infantry, hex: 4313, cf: 5, ma: 6}
  - {id: 2 Mz, side: North, type: mechanized, size: brigade, hex: 4313, cf: 3, ma: 16}
  - {id: 1/82, side: South, type: airborne-infantry, size: brigade, hex: 4214, cf: 6, ma: 6, service: us-army, formation: 82}
exercise:
  goal: [{ask: unit, unit: 1/82, expect: {where: gone}}, {ask: unit, unit: 1 Mz, expect: {where: gone}}, {ask: unit, unit: 2 Mz, expect: {where: gone}}, {ask: unit, unit: 4 Inf, expect: {where: map}}, {ask: unit, unit: 5 Inf, expect: {where: map}}]
  solution: [{do: attack, units: [4 Inf, 1 Mz, 5 Inf, 2 Mz], hexes: [4214]}, {roll: 2}, {do: lose, units: [1 Mz, 2 Mz]}]
  rules: [7.5]
  explain: The two brigades make exactly <from cf=6>.
  hints:
    - The bill is the defender's printed value. The owner chooses which units pay it.
  wrong:
    - play: [{do: attack, units: [4 Inf, 1 Mz, 5 Inf, 2 Mz], hexes: [4214]}, {roll: 2}, {do: lose, units: [4 Inf, 1 Mz]}]
      because: That pays <from cf=8> for a bill of <from cf=6>, and costs a division.
