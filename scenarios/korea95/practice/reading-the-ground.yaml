format: 1
game: korea95
title: Not on the chart
prompt: Suppose that the map shows a **railway** through 4214, which is open ground. The terrain chart lists no railways. What does it do for 1 Inf?
map: {corners: [4011, 4518], terrain: {broken: [4113, 4213]}, places: {south-urban: [4014]}}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
questions:
  - {ask: hex, hex: 4214, expect: {terrain: open}}
exercise:
  rules: [2.1]
  options:
    - {text: "Nothing, in movement or in combat", right: true}
    - text: It counts as a road
      because: Only what the terrain chart lists has any effect (2.1).
    - text: It gives a defender cover
      because: Only what the terrain chart lists has any effect (2.1).
  hints:
    - Some things on a map are only there to be looked at.
