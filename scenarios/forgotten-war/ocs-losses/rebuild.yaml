format: 1
game: forgotten-war
title: Back from the dead pile
side: UN
phase: reinforcement
phases: 1
rolls: false
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
  places: {un-source: [C01.02]}
units:
  - {id: I Corps, side: UN, nation: us, hex: C03.02, type: hq, size: corps, throw: 15}
  - {id: Pax A, side: UN, nation: us, hex: C04.02, type: pax, ar: 0}
  - {id: Pax B, side: UN, nation: us, hex: C04.02, type: pax, ar: 0}
  - {id: Eq A, side: UN, nation: us, hex: C07.02, type: eq, ar: 0}
dead:
  - {id: 9/2, side: UN, nation: us, strength: 6, ar: 3, ma: 3}
  - {id: 72Tk, side: UN, nation: us, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
script:
  - say: A tank battalion costs 1 Eq on the booklet's Rebuild Chart. But Repls must be within **two hexes of an HQ** in Combat Mode, and outside enemy zones (OCS 13.5a).
    units: [Eq A]
    question: {ask: rebuild, name: 72Tk, repls: [Eq A], expect: {legal: false}}
  - say: A regiment costs 2 Pax, which must be in one hex. Spend them in your Reinforcement Phase, and it is back at once, **in the Repls' hex**.
    play: [{do: rebuild, units: [Pax A, Pax B]}]
  - say: A division's lost step also costs 2 Pax, and the division must be stacked with them. One Eq can restore a lost truck instead, or two steps of aircraft. Breakdown regiments are never rebuilt.
