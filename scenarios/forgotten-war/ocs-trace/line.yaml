format: 1
game: forgotten-war
title: Back to the port
free: true
map:
  corners: [C01.01, C11.05]
  ground: hills
  terrain: {sea: [C01.01-C01.05], open: [C02.02, C02.03, C02.04, C03.03], mountain: [C08.05, C09.05, C10.05, C08.01, C09.01]}
  routes: {rail: [[C02.03, C03.03, C04.03, C05.03, C06.03, C07.03, C08.03]], track: [[C08.03, C09.03, C10.03, C11.03]]}
  places: {port-2sp: [C02.03], village: [C08.03]}
  labels: {C02.03: Port, C08.03: Railhead}
units:
  - {id: 27/25, side: UN, nation: us, hex: C11.03, strength: 6, ar: 4, ma: 3}
  - {id: 35/25, side: UN, nation: us, hex: C03.02, strength: 6, ar: 3, ma: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C04.05, strength: 5, ar: 3, ma: 3}
script:
  - say: "Each turn, every combat unit must find a path to a **supply source**, such as this port. That is **trace supply** (OCS 12.6). Nothing is spent: there is not a token on this map."
    question: {ask: supply, unit: 35/25, expect: {supplied: true}}
  - say: Railways carry the source forward, any distance. A village, city or port on a clear line to it is **detrainable**, and as good as the source itself. So is a rail hex with an engineer HQ (OCS 13.3c).
    question: {ask: detrainable, side: UN, expect: {hexes: [C02.03, C08.03]}}
  - say: The 27th is nine hexes from the port, but it need only reach the railhead, by the usual draw of 5 Truck MP or by an HQ's throw.
    question: {ask: supply, unit: 27/25, expect: {supplied: true}}
  - predict: So the 27th is "in supply". Has it ammunition for an attack?
    options:
      - {text: "Yes, by the same line", because: "Trace feeds a unit, and that is all. Attacks are paid for in tokens."}
      - {text: Only its internal stocks, right: true}
    say: Trace never pays for anything. For fuel and ammunition you must haul real supply points forward.
    question: {ask: draw, unit: 27/25, expect: {reaches: false}}
  - say: A raider need not stand on the railway. Its zone cuts the line, and the railhead is just a village again.
    play: [{do: put, units: [NK 766], hexes: [C06.04]}]
    show: [communist-zones]
    question: {ask: supply, unit: 27/25, expect: {supplied: false}}
  - say: A friend in that hex negates the zone, and trace gets through. Trains with cargo still do not (OCS 4.5a).
    play: [{do: put, units: [35/25], hexes: [C06.03]}]
    question: {ask: supply, unit: 27/25, expect: {supplied: true}}
