format: 1
game: korea95
title: Safety or supply?
prompt: Both North divisions attacked, and 31R must retreat one hex. Pick every hex where it may end.
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4315, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4115, cf: 5, ma: 6}
  - {id: 31R, side: South, type: semi-motorized, hex: 4216, cf: 8, ma: 12, reserve: true}
questions:
  - {ask: retreats, unit: 31R, length: 1, expect: {hexes: [4217]}}
exercise:
  key: hexes
  rules: [7.7]
  explain: Restriction 3 leaves only 4217. It has no supply line, but restriction 4 comes too late to help.
  hints:
    - Take the restrictions strictly in order.
  wrong:
    - answer: [4215]
      because: It would be supplied there, but getting clear of the attackers comes first.
    - answer: []
      because: Supply is only a preference. A unit is eliminated only by restrictions 1 and 2.
