format: 1
game: forgotten-war
title: The bill
prompt: A three-step division attacked once on its internal stocks, and lost nothing. What must it pay in its next Supply Phase?
side: Communist
phase: supply
phases: 1
map:
  corners: [C01.01, C04.03]
  places: {communist-source: [C01.02]}
units:
  - {id: Dump, side: Communist, nation: nk, hex: C01.02, type: supply, sp: 3}
  - {id: NK 9, side: Communist, nation: nk, hex: C03.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3, stocks: low}
exercise:
  solution: [next]
  rules: [OCS 12.10]
  hints:
    - One level is missing, and the division is 3 RE.
  options:
    - {text: 2T, because: That is the price for a one-step unit. A division pays it for each RE.}
    - {text: 3T, because: That is what the attack would have cost from a dump. Stocks cost double.}
    - {text: 6T, right: true, because: 2T for each of its 3 RE (OCS 12.10e).}
    - {text: "Nothing, unless it wants to", because: Refilling is compulsory while supply is in reach.}
