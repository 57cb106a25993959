format: 1
game: korea95
title: The bystander
prompt: "**4 Inf** alone attacked, and 31R must retreat one hex. Pick every hex where it may end. Open ground would cost it <from terrain=2>, and the broken ground in 4114 and 4216 would cost <from terrain=3>."
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
  terrain: {broken: [4114, 4216]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4116, cf: 3, ma: 16}
  - {id: 31R, side: South, type: semi-motorized, hex: 4215, cf: 8, ma: 12, reserve: true}
questions:
  - {ask: retreats, unit: 31R, length: 1, attackers: [4 Inf], expect: {hexes: [4115]}}
exercise:
  key: hexes
  rules: [7.7]
  explain: 1 Mz did not attack, so ending beside it is no fault. Of the three hexes clear of 4 Inf, 4115 is the cheapest.
  hints:
    - Strike out the hexes next to 4 Inf. Does 1 Mz matter?
    - All three that are left have a supply line, so compare their costs.
  wrong:
    - answer: [4114]
      because: Restriction 3 looks only at attackers. And 4114 is not entered along the road, so it costs <from terrain=3>.
    - answer: [4114, 4115, 4216]
      because: Those pass restrictions 3 and 4. Restriction 5 keeps only the cheapest.
