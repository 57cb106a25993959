format: 1
game: forgotten-war
title: Slipping away
side: Communist
phase: movement
phases: 1
map:
  corners: [C01.01, C08.05]
  ground: hills
  terrain: {mountain: [C03.01-C03.05], open: [C01.03, C02.03, C05.03]}
  routes: {road: [[C01.03, C02.03, C03.03, C04.03, C05.03, C06.03, C07.03, C08.03]]}
  places: {communist-source: [C01.03]}
units:
  - {id: 7/1Mar, side: UN, nation: usmc, hex: C03.03, strength: 8, ar: 5, ma: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C05.03, strength: 5, ar: 3, ma: 3}
  - {id: NK 886, side: Communist, nation: nk, hex: C07.02, strength: 3, ar: 2, ma: 3}
  - {id: NK 549, side: Communist, nation: nk, hex: C07.04, strength: 3, ar: 3, ma: 3, oos: true}
script:
  - say: "Breakout comes first in your Movement Phase, for units that cannot trace now. Each throws one die: **1 to 4, eliminated; 5 or 6, away**."
  - say: On its first turn without trace a unit adds 1. The 766th throws a 4, and gets away. A second die says how many turns pass before it returns as a reinforcement.
    play: [{do: breakout, units: [NK 766]}, {roll: 4}, {roll: 3}]
  - say: The 886th throws a 2. It is eliminated, though it can be rebuilt.
    play: [{do: breakout, units: [NK 886]}, {roll: 2}]
  - predict: The 549th was cut off last turn, and waited. May it try now?
    units: [NK 549]
    options:
      - {text: "Yes, without the +1", because: It also needs somewhere to run to.}
      - {text: Not here, right: true}
    say: After the first turn it needs a route to a friend in trace supply, and such a friend within 15 hexes. There is none.
    question: {ask: breakout, unit: NK 549, expect: {legal: false}}
