format: 1
game: forgotten-war
title: A worn division
prompt: This <from strength=12>-<from ar=3>-<from ma=3> has lost one of its three steps. With what strength does it defend, if it has supply?
map:
  corners: [C01.01, C04.03]
units:
  - {id: NK 9, side: Communist, nation: nk, hex: C02.02, size: division, steps: 3, lost: 1, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: unit, unit: NK 9, expect: {defence: 12}}
exercise:
  key: defence
  rules: [OCS 9.11]
  hints:
    - Are half its steps gone?
  wrong:
    - {answer: 6, because: That is its attack. Defence is halved only when half the steps are gone (OCS 9.11d).}
    - {answer: 8, because: "Strength is either whole or halved, never in between (OCS 9.11d)."}
