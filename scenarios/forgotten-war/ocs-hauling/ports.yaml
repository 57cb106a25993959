format: 1
game: forgotten-war
title: Shutting a port
free: true
map:
  corners: [C01.01, C07.05]
  terrain: {sea: [C01.01-C01.05, C02.01, C02.05], hills: [C05.03, C05.04, C06.04, C06.01]}
  routes: {road: [[C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
  places: {port-2sp: [C02.02], port-1sp: [C02.04]}
port-hits: {C02.04: 1}
units:
  - {id: 24/25, side: UN, nation: us, hex: C02.02, strength: 6, ar: 2, ma: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C06.02, strength: 5, ar: 3, ma: 3}
script:
  - say: This port handles 2 SP. Any UN port of 1 SP or more is also a supply source (3.2).
    question: {ask: port, hex: C02.02, side: UN, expect: {sp: 2}}
  - say: Each hit takes off a fifth, to the nearest token. One hit leaves this 1 SP port with 3T, which ends it as a source. An engineer mends one hit a turn, for 1 SP.
    question: {ask: port, hex: C02.04, side: UN, expect: {sp: 3/4}}
  - predict: The 766th comes next to the big port, which has a garrison. Can ships still unload?
    options:
      - {text: "Yes, the garrison negates the zone", because: That keeps it open for trace alone.}
      - {text: "No", right: true}
    say: In an enemy zone a port's capacity is **nothing**. A garrison keeps it working as a source for trace, but no cargo lands until the enemy is driven off.
    play: [{do: put, units: [NK 766], hexes: [C03.02]}]
    show: [communist-zones]
    question: {ask: port, hex: C02.02, side: UN, expect: {sp: 0}}
