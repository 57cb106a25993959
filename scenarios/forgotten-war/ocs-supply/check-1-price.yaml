format: 1
game: forgotten-war
title: Count the cost
prompt: The 1st Division has lost one of its four steps. It attacks with the regiment and the tank battalion. How many tokens is that?
map:
  corners: [C01.01, C05.03]
  terrain: {low-hills: [C04.02, C05.03]}
units:
  - {id: Dump, side: Communist, nation: nk, hex: C01.02, type: supply, sp: 3}
  - {id: NK 1, side: Communist, nation: nk, hex: C03.02, size: division, steps: 4, lost: 1, strength: 16, ar: 3, ma: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C03.03, strength: 5, ar: 3, ma: 3}
  - {id: 107Tk, side: Communist, nation: nk, hex: C04.01, type: tank, size: battalion, strength: 6, ar: 4, ma: 6}
  - {id: 19/24, side: UN, nation: us, hex: C04.02, strength: 5, ar: 2, ma: 3}
questions:
  - {ask: combat-supply, units: [NK 1, NK 766, 107Tk], expect: {tokens: 5}}
exercise:
  key: tokens
  rules: [OCS 12.4]
  hints:
    - One token for each step that attacks.
  wrong:
    - {answer: 3, because: The division pays for each of its three steps (OCS 12.4).}
    - {answer: 6, because: "The lost step pays nothing, and a regular attack needs no fuel."}
