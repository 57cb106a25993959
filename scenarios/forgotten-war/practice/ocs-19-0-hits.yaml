format: 1
game: forgotten-war
title: Wrecked quays
prompt: "This 2 SP port has taken two hits. Each takes off a fifth. How many SP can it handle in a phase, to the nearest quarter?"
map:
  corners: [C01.01, C06.04]
  terrain: {sea: [C01.01-C01.04]}
  places: {port-2sp: [C02.02]}
port-hits: {C02.02: 2}
units:
  - {id: 27/25, side: UN, nation: us, hex: C02.02, strength: 6, ar: 4, ma: 3}
questions:
  - {ask: port, hex: C02.02, side: UN, expect: {sp: 5/4}}
exercise:
  key: sp
  rules: [OCS 19.0]
  hints:
    - "Three fifths of 8T, to the nearest token."
  wrong:
    - {answer: 1, because: "4.8T rounds to 5T (OCS 19.0)."}
    - {answer: 0, because: "Hits reduce a port by fifths, and never close it (OCS 19.0)."}
