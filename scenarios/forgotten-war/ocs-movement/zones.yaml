format: 1
game: forgotten-war
title: Past the roadblock
free: true
show: [communist-zones]
map:
  corners: [C01.01, C08.05]
  terrain: {hills: [C04.03, C03.04, C04.04, C05.04], rough: [C03.01, C04.01, C05.01], low-hills: [C03.05, C04.05]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02]]}
units:
  - {id: NK 766, side: Communist, nation: nk, hex: C04.03, strength: 5, ar: 3, ma: 3}
  - {id: 27/25, side: UN, nation: us, hex: C02.02, strength: 6, ar: 4, ma: 3}
  - {id: 89Tk, side: UN, nation: us, hex: C01.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
  - {id: Trucks, side: UN, nation: us, hex: C03.02, type: truck, sp: 1}
script:
  - say: The 766th has a zone in the six hexes around it. That takes a unit that can attack, in Combat Mode, and not out of supply (OCS 4.5).
    units: [NK 766]
  - predict: The road runs through that zone at C04.02. Can the tanks drive straight past?
    hexes: [C04.02]
    options:
      - {text: "Yes", right: true}
      - {text: "No, they stop there", because: That is another game's rule. Only Truck movement stops.}
    say: Leg and Track movement ignore zones altogether. A line with gaps in it holds nobody back.
    play: [{do: move, units: [89Tk], hexes: [C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]}]
  - say: The trucks may enter the zone, but must stop there (OCS 4.5a).
    play: [{do: move, units: [Trucks], hexes: [C04.02, C05.02, C06.02]}]
    refused: true
  - say: So send infantry first. A friendly combat unit that stays in a hex **negates** the zone there (OCS 4.5b), and the convoy rolls through.
    play: [{do: move, units: [27/25], hexes: [C03.02, C04.02]}, {do: move, units: [Trucks], hexes: [C04.02, C05.02, C06.02]}]
  - say: In Move Mode the 766th would have had no zone at all.
    play: [{do: move-mode, units: [NK 766]}]
    question: {ask: zoc, side: Communist, expect: {hexes: []}}
