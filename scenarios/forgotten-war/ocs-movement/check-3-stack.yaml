format: 1
game: forgotten-war
title: How crowded?
prompt: The 1st Division has lost one of its four steps. With it are a regiment, a tank battalion and a dump. How many RE is that?
map:
  corners: [C01.01, C04.03]
  places: {village: [C02.02]}
units:
  - {id: NK 1, side: Communist, nation: nk, hex: C02.02, size: division, steps: 4, lost: 1, strength: 16, ar: 3, ma: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C02.02, strength: 5, ar: 3, ma: 3}
  - {id: 107Tk, side: Communist, nation: nk, hex: C02.02, type: tank, size: battalion, strength: 6, ar: 4, ma: 6}
  - {id: Dump, side: Communist, nation: nk, hex: C02.02, type: supply, sp: 2}
questions:
  - {ask: stack, hex: C02.02, expect: {re: 9/2}}
exercise:
  key: re
  rules: [OCS 4.6, OCS 4.8]
  hints:
    - Count the division's steps that are left. You can type a half as .5 or 1/2.
  wrong:
    - {answer: 11/2, because: The lost step no longer counts (OCS 4.6).}
    - {answer: 5, because: A battalion is half an RE (OCS 4.6).}
    - {answer: 13/2, because: Supply takes no room (OCS 4.8).}
