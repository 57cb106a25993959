format: 1
game: forgotten-war
title: Offshore
map:
  corners: [C01.01, C07.04]
  terrain: {sea: [C01.01-C03.04], hills: [C07.04, C06.04]}
units:
  - {id: Missouri, side: UN, nation: usn, hex: C03.02, type: sag, strength: 20, range: 4}
  - {id: Valley Forge, side: UN, nation: usn, hex: C01.03, type: carrier, capacity: 3}
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C04.02, strength: 8, ar: 5, ma: 3}
  - {id: NK 18, side: Communist, nation: nk, hex: C05.02, size: division, steps: 3, strength: 12, ar: 2, ma: 3}
script:
  - say: A warship shells the land **once a turn**, and pays nothing (OCS 18.3).
    question: {ask: barrage, units: [Missouri], target: C05.02, expect: {tokens: 0, column: 17-24}}
  - predict: "On this column, a 10 gives artillery a <result=1/2>: an even chance of a step. What does it give the ship?"
    options:
      - {text: The same, because: Naval gunfire is weaker against troops.}
      - {text: Only DG, right: true}
    say: "A ship's results are weakened: a half becomes DG, a 1 becomes a half, and a 2 becomes 1 (OCS 18.3b)."
    question: {ask: barrage, units: [Missouri], target: C05.02, roll: 10, expect: {result: DG}}
  - say: A carrier is an air base that sails. It holds three planes, and refits them for nothing (OCS 18.2).
    units: [Valley Forge]
