format: 1
game: forgotten-war
title: Run the convoy
prompt: Get the trucks through the pass to Hagaru in this phase.
side: UN
phase: movement
phases: 1
show: [communist-zones]
map:
  corners: [C01.01, C08.04]
  ground: mountain
  terrain: {hills: [C01.02-C08.02], rough: [C04.03, C02.01, C07.03]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
  places: {village: [C07.02], un-source: [C01.02]}
  labels: {C07.02: Hagaru}
units:
  - {id: CCF 58, side: Communist, nation: china, hex: C04.03, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: 1/1Mar, side: UN, nation: usmc, hex: C02.02, strength: 8, ar: 5, ma: 3}
  - {id: Trucks, side: UN, nation: us, hex: C01.02, type: truck, sp: 1}
exercise:
  goal:
    - {ask: unit, unit: Trucks, expect: {hex: C07.02}}
  solution: [{do: move, units: [1/1Mar], hexes: [C03.02, C04.02]}, {do: move, units: [Trucks], hexes: [C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]}]
  rules: [OCS 4.5a, OCS 4.5b]
  explain: The Marines picket the road, and stay there while the trucks pass.
  hints:
    - One road hex is in the Chinese zone. The order of your moves matters.
    - Leave the Marines in C04.02, and then move the trucks.
  wrong:
    - play: [{do: move, units: [Trucks], hexes: [C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]}]
      because: Trucks stop in a zone, unless a friendly combat unit already holds that hex.
