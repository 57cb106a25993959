format: 1
game: forgotten-war
title: Near enough?
prompt: The dump is on a mountain, where no truck can go. The hills between cost trucks <chart terrain hills truck=3> MP, and the low hills <chart terrain low-hills truck=2>. Can the 27th draw from it?
map:
  corners: [C01.01, C06.03]
  ground: rough
  terrain: {mountain: [C01.01-C02.03], low-hills: [C03.02], hills: [C04.02, C05.02]}
units:
  - {id: Dump, side: UN, nation: us, hex: C02.02, type: supply, sp: 1}
  - {id: 27/25, side: UN, nation: us, hex: C05.02, strength: 6, ar: 4, ma: 3}
questions:
  - {ask: draw, unit: 27/25, expect: {reaches: true}}
exercise:
  key: reaches
  rules: [OCS 12.3]
  explain: <from terrain=3> and <from terrain=2> make <from terrain=5>, and that brings the path next to the dump.
  hints:
    - Count from the unit towards the dump. Must the path enter the dump's own hex?
  wrong:
    - {answer: false, because: "The path may stop one hex short, whatever terrain lies between (OCS 12.3c)."}
