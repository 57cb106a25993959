format: 1
game: forgotten-war
title: Tanks across country
prompt: The tanks go into the hills, then over the river into low hills, with no bridge. How many MP is that?
map:
  corners: [C01.01, C05.03]
  terrain: {hills: [C02.02, C02.03], low-hills: [C03.02, C04.02]}
  hexsides: {minor-river: [C02.01/C03.01, C02.01/C03.02, C02.02/C03.02, C02.02/C03.03, C02.03/C03.03]}
units:
  - {id: 89Tk, side: UN, nation: us, hex: C01.02, type: tank, size: battalion, strength: 6, ar: 3, ma: 6}
questions:
  - {ask: move, unit: 89Tk, path: [C02.02, C03.02], expect: {cost: 6}}
exercise:
  key: cost
  rules: [OCS 6.2]
  hints:
    - Tanks pay Track costs. A river is added to the hex beyond it.
    - Hills <chart terrain hills track=2>, the river <chart terrain minor-river track=3>, low hills <chart terrain low-hills track=1>.
  wrong:
    - {answer: 3, because: "That is the Leg price, or the Track price without the river. Tanks pay <chart terrain minor-river track=3> more to cross."}
    - {answer: 5, because: The river's <chart terrain minor-river track=3> is added to the hex's own cost (OCS 6.2).}
    - {answer: 10, because: That is the Truck price. Tanks move by Track.}
