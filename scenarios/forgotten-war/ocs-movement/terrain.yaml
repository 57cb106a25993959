format: 1
game: forgotten-war
title: Three ways to travel
map:
  corners: [C01.01, C08.05]
  terrain: {hills: [C02.03, C03.03, C03.04, C06.02], rough: [C04.03, C04.04, C04.02, C05.05], mountain: [C01.04, C01.05, C02.05, C02.04], low-hills: [C03.02, C06.03, C07.03]}
  hexsides: {minor-river: [C05.01/C06.01, C05.02/C06.01, C05.02/C06.02, C05.03/C06.02, C05.03/C06.03, C05.04/C06.03, C05.04/C06.04, C05.05/C06.04, C05.05/C06.05]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
units:
  - {id: NK 766, side: Communist, nation: nk, hex: C02.03, strength: 5, ar: 3, ma: 3}
  - {id: 107Tk, side: Communist, nation: nk, hex: C03.04, type: tank, size: battalion, strength: 6, ar: 4, ma: 6}
  - {id: 12 MC, side: Communist, nation: nk, hex: C03.02, type: motorcycle, strength: 3, ar: 3, ma: 5}
script:
  - say: "Infantry moves by **Leg**, and hardly notices hills: <chart terrain hills leg=1> MP for the hills, and <chart terrain rough leg=2> for the rough (OCS 6.2)."
    question: {ask: move, unit: NK 766, path: [C03.03, C04.03], expect: {legal: true, cost: 3}}
  - say: Tanks move by **Track**. The same two hexes cost them <chart terrain hills track=2> and <chart terrain rough track=3>.
    question: {ask: move, unit: 107Tk, path: [C03.03, C04.03], expect: {legal: true, cost: 5}}
  - say: Motorcycles move by **Truck**, at <chart terrain hills truck=3> and <chart terrain rough truck=5>. That is more than they have.
    question: {ask: move, unit: 12 MC, path: [C03.03, C04.03], expect: {legal: false}}
  - predict: The road runs through rough, over the river and into hills. What do those three hexes cost the motorcycles?
    hexes: [C04.02, C05.02, C06.02]
    options:
      - {text: <from terrain=1½> MP, right: true}
      - {text: "<from terrain=6½> MP, with the river", because: A road replaces the hexside's cost as well as the hex's.}
    say: Along a road every hex is <chart terrain road truck=½> MP, whatever lies beside it (OCS 6.2a). That is why this war is fought for roads.
    question: {ask: move, unit: 12 MC, path: [C04.02, C05.02, C06.02], expect: {legal: true, cost: 3/2}}
  - say: A mountain takes **all** of a Leg unit's MP, so it must be the only hex of the move.
    question: {ask: move, unit: NK 766, path: [C02.04], expect: {legal: true}}
  - say: Any unit that has MP can go one hex, whatever it costs (OCS 6.1c). But that never opens barred terrain, and off the road mountains are barred to tanks and trucks.
    question: {ask: move, unit: 107Tk, path: [C02.04], expect: {legal: false}}
