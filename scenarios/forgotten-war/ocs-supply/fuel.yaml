format: 1
game: forgotten-war
title: Three ways to buy fuel
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C09.05]
  terrain: {hills: [C01.05, C02.05, C05.05], mountain: [C07.05, C07.04, C08.04, C09.05, C09.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02]]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 9/4}
  - {id: I Corps, side: UN, nation: us, hex: C02.02, type: hq, size: corps, throw: 8}
  - {id: 70Tk, side: UN, nation: us, hex: C02.01, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
  - {id: 73Tk, side: UN, nation: us, hex: C03.01, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
  - {id: 6Tk, side: UN, nation: us, hex: C04.01, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
  - {id: 1Tk/1Mar, side: UN, nation: usmc, hex: C02.03, type: tank, size: battalion, formation: US 1 Mar, strength: 7, ar: 4, ma: 6}
  - {id: Art/1Mar, side: UN, nation: usmc, hex: C03.03, type: artillery, formation: US 1 Mar, strength: 12, ar: 3, ma: 3, range: 3, mode: move, move-ma: 14, move-mobility: truck}
script:
  - say: The plain way is **1T for one counter**, for this phase only. The dump drops from 9T to 8T.
    play: [{do: move, units: [70Tk], hexes: [C03.02, C04.02, C05.02, C06.02]}]
  - say: "Or pay **1 SP for a formation**: all of it that uses the same dump or HQ. That lasts until your Clean Up, so it covers the Exploitation Phase too (OCS 12.5c)."
    play: [{do: fuel, units: [1Tk/1Mar]}]
  - predict: Was that a bargain, if these two counters will each move just once?
    units: [1Tk/1Mar, Art/1Mar]
    options:
      - {text: "Yes", because: "One by one they would have cost 2T, and this cost 4T."}
      - {text: "No", right: true}
    say: A whole SP saves supply only when it replaces more than four single payments.
    play: [{do: move, units: [1Tk/1Mar], hexes: [C03.04, C04.03, C05.03]}]
  - say: Or pay **1 SP for an HQ**. Every independent unit that starts its move within throw range then drives free. The dump is empty now, and still the 73rd moves.
    play: [{do: fuel, units: [I Corps]}, {do: move, units: [73Tk], hexes: [C04.01, C05.01]}]
  - say: A tank with no fuel is not helpless. It can still defend, make a regular attack, advance after it, and retreat.
