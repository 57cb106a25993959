format: 1
game: forgotten-war
title: Spades and bulldozers
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C07.05]
  terrain: {hills: [C06.03, C06.04, C05.04], low-hills: [C01.05, C02.05]}
  hexsides: {minor-river: [C03.01/C04.01, C03.02/C04.01, C03.02/C04.02, C03.03/C04.02, C03.03/C04.03, C03.04/C04.03, C03.04/C04.04, C03.05/C04.04, C03.05/C04.05]}
  places: {un-source: [C01.03]}
units:
  - {id: Dump, side: UN, nation: us, hex: C02.03, type: supply, sp: 6}
  - {id: I Corps, side: UN, nation: us, hex: C03.03, type: hq, size: corps, throw: 15}
  - {id: 27/25, side: UN, nation: us, hex: C05.03, strength: 6, ar: 4, ma: 3}
  - {id: 89Tk, side: UN, nation: us, hex: C02.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
script:
  - say: Any 1 RE in Combat Mode can dig in its own hex, if it stays there. One level costs **2 SP**, the price of eight steps' attacks.
    play: [{do: dig, units: [27/25], hexes: [C05.03]}]
  - say: A hedgehog grows one level a turn at most, to level 4. Each level takes 1 off the attacker's combat roll. No attack or barrage ever damages it, but it can be captured.
    play: [{do: dig, units: [I Corps], hexes: [C05.03]}]
    refused: true
  - say: "An engineer that stays still does one job within two hexes: a hedgehog, a port repair, or a level of air base for 1 SP (OCS 13.8d, OCS 15.3)."
    play: [{do: build-base, units: [I Corps], hexes: [C02.04]}]
  - say: An engineer also bridges. Into or out of its hex a minor river costs nothing, which saves these tanks <chart terrain minor-river track=3> MP (OCS 13.8b). It is no help in an attack.
    question: {ask: move, unit: 89Tk, path: [C03.03, C04.03], expect: {legal: true, cost: 2}}
