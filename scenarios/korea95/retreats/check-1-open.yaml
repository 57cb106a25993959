format: 1
game: korea95
title: The ways out
prompt: 31R must retreat one hex. Pick every hex that is **open to it**, whether or not the rules would make it prefer another.
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014], north-city: [4313], north-korea: [4311-4518]}
  hexsides:
    river: [4211/4111, 4212/4111, 4212/4112, 4213/4112, 4213/4113, 4214/4113, 4214/4114, 4215/4114, 4215/4115,
      4216/4115, 4216/4116, 4217/4116, 4217/4117, 4218/4117, 4218/4118]
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4215, cf: 5, ma: 6}
  - {id: 31R, side: South, type: semi-motorized, hex: 4214, cf: 8, ma: 12, reserve: true}
questions:
  - {ask: retreats, unit: 31R, length: 1, upto: 1, expect: {hexes: [4114, 4213]}}
exercise:
  key: hexes
  rules: [7.7]
  explain: The bridge is open. The unbridged river, two enemy units and the militia of a North Korean city close the rest.
  hints:
    - Look at each of the six hexsides. The city in 4313 is the North's.
  wrong:
    - answer: [4113, 4114, 4213]
      because: No retreat crosses a river without a bridge.
    - answer: [4114, 4213, 4313]
      because: The North's city has militia, which blocks a retreat like any enemy.
    - answer: [4213]
      because: An ordinary bridge is open to a retreat. Only a long bridge is not.
