format: 1
game: forgotten-war
title: Counting a stack
free: true
map:
  corners: [C01.01, C05.03]
  terrain: {low-hills: [C01.03, C02.03, C05.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02]]}
units:
  - {id: NK 1, side: Communist, nation: nk, hex: C03.02, size: division, steps: 4, strength: 16, ar: 3, ma: 3}
  - {id: NK 3, side: Communist, nation: nk, hex: C02.02, size: division, steps: 4, lost: 1, strength: 16, ar: 3, ma: 3}
  - {id: 107Tk, side: Communist, nation: nk, hex: C03.03, type: tank, size: battalion, strength: 6, ar: 4, ma: 6}
  - {id: Trucks, side: Communist, nation: nk, hex: C01.02, type: truck, points: 2, sp: 2}
  - {id: NK 9, side: Communist, nation: nk, hex: C04.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
script:
  - say: A regiment or brigade is 1 RE. A division on one counter is 1 RE for each step that it has left, so the 1st is 4 (OCS 4.6).
    question: {ask: stack, hex: C03.02, expect: {re: 4}}
  - say: The 3rd has lost one of its four steps, and adds 3. A battalion adds ½, and a company would add ¼. Supply and trucks add nothing.
    play: [{do: put, units: [NK 3], hexes: [C03.02]}, {do: put, units: [107Tk], hexes: [C03.02]}, {do: put, units: [Trucks], hexes: [C03.02]}]
    question: {ask: stack, hex: C03.02, expect: {re: 15/2, legal: true}}
  - predict: The 9th has three steps. May it pass through that hex?
    options:
      - {text: "Yes, but it should not stop there", right: true}
      - {text: "No, that would make 10½ RE", because: The limit is not checked while units are passing through.}
    say: The limit of **10 RE** is checked as each segment ends, and in the hex that an overrun starts from. Any excess left at the end is eliminated (OCS 4.8).
    play: [{do: move, units: [NK 9], hexes: [C03.02, C02.02]}]
