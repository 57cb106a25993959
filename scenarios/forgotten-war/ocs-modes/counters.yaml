format: 1
game: forgotten-war
title: What the numbers mean
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.01], low-hills: [C03.04, C06.01, C07.02]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C03.03, formation: US 1 Mar, strength: 8, ar: 5, ma: 3}
  - {id: 1Tk/1Mar, side: UN, nation: usmc, hex: C03.02, type: tank, size: battalion, formation: US 1 Mar, strength: 7, ar: 4, ma: 6}
  - {id: X Corps, side: UN, nation: us, hex: C02.02, type: hq, size: corps, throw: 15}
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 2}
  - {id: NK 9, side: Communist, nation: nk, hex: C05.03, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: I Arty, side: Communist, nation: nk, hex: C06.03, type: artillery, strength: 13, ar: 1, ma: 2, range: 3}
script:
  - say: "The North Korean 9th Division is a **<from strength=12>-<from ar=3>-<from ma=3>**: strength <from strength=12>, **action rating** <from ar=3>, and <from ma=3> movement points, or MP (OCS 3.1). It has three **steps**, so it can take three losses."
    units: [NK 9]
  - predict: The 5th Marines are an <from strength=8>-<from ar=5>-<from ma=3>. Which side has the better troops?
    units: [5/1Mar, NK 9]
    options:
      - {text: "The 9th Division, with its <from strength=12>", because: Strength is size and firepower. Quality is the middle number.}
      - {text: "The Marines, with their <from ar=5>", right: true}
    say: The action rating, or AR, runs from 0 to 5. It moves both dice rolls of every battle, and often counts for more than strength.
  - say: These two counters belong to one division, and are called a **formation**. Each has one step. A one-step unit with no formation is **independent** (OCS 3.2).
    units: [5/1Mar, 1Tk/1Mar]
  - say: Artillery's first number is its **barrage** strength, and the small one its range. It cannot attack, and defends with a strength of only 1 (OCS 13.4).
    units: [I Arty]
  - say: A headquarters, or HQ, shows how far it can **throw** supply, and then its MP. This one throws 15, and cannot move until it is turned over. It only defends, at 5, or at 1 when turned (OCS 13.1).
    units: [X Corps]
  - say: Supply is a counter too. This **dump** holds 2 supply points, or SP. It has no strength, and the enemy can walk in and take it (OCS 3.3).
    units: [Dump]
