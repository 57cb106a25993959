format: 1
game: forgotten-war
title: No dump
prompt: The guns have a spotter and full internal stocks, but reach no dump. Can they fire?
map:
  corners: [C01.01, C05.03]
units:
  - {id: I Arty, side: Communist, nation: nk, hex: C02.02, type: artillery, strength: 13, ar: 1, ma: 2, range: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C03.02, strength: 5, ar: 3, ma: 3}
  - {id: 19/24, side: UN, nation: us, hex: C04.02, strength: 5, ar: 2, ma: 3}
questions:
  - {ask: barrage, units: [I Arty], target: C04.02, expect: {legal: false}}
exercise:
  key: legal
  rules: [OCS 10.1]
  hints:
    - What are internal stocks for?
  wrong:
    - {answer: true, because: Internal stocks pay for attack and defence alone (OCS 10.1).}
