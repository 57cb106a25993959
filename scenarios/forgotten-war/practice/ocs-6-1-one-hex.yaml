format: 1
game: forgotten-war
title: Always one hex
prompt: "The DG tanks have fuel and 3 MP. The rough hex C04.03 costs them <chart terrain rough track=3>, and the river <chart terrain minor-river track=3> more. May they move there?"
map:
  corners: [C01.01, C06.04]
  terrain: {rough: [C04.03, C05.03, C04.04]}
  hexsides: {minor-river: [C03.03/C04.03, C03.03/C04.02, C03.04/C04.03]}
units:
  - {id: 89Tk, side: UN, nation: us, hex: C03.03, type: tank, size: battalion, strength: 6, ar: 3, ma: 6, marker: dg, fuelled: true}
questions:
  - {ask: move, unit: 89Tk, path: [C04.03], expect: {legal: true}}
exercise:
  key: legal
  rules: [OCS 6.1]
  hints:
    - "It is their first hex, and it is not prohibited."
  wrong:
    - {answer: false, because: A unit with any allowance may always move one hex (OCS 6.1c).}
