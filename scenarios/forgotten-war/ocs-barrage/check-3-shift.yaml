format: 1
game: forgotten-war
title: Add it up
prompt: The target is a four-step division and a regiment, in hills, with a spotter next to them. What is the net shift? Right is plus, and left minus.
map:
  corners: [C01.01, C05.03]
  terrain: {hills: [C04.02, C05.03, C04.03]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 1}
  - {id: Art/24, side: UN, nation: us, hex: C02.02, type: artillery, strength: 20, ar: 1, ma: 3, range: 3}
  - {id: 19/24, side: UN, nation: us, hex: C03.02, strength: 5, ar: 2, ma: 3}
  - {id: NK 1, side: Communist, nation: nk, hex: C04.02, size: division, steps: 4, strength: 16, ar: 3, ma: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C04.02, strength: 5, ar: 3, ma: 3}
questions:
  - {ask: barrage, units: [Art/24], target: C04.02, expect: {shift: 0}}
exercise:
  key: shift
  rules: [OCS 10.0a]
  hints:
    - How many RE does a division count for here?
    - Over 3 RE is one right, and over 4 two. Hills are Close terrain.
  wrong:
    - {answer: 1, because: "The division counts only 3 RE, so there are 4: one right. The hills are one left (OCS 10.0a)."}
    - {answer: -1, because: "The hex holds over 3 RE, which cancels the hills (OCS 10.0a)."}
