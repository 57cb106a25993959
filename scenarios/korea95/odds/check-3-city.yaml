format: 1
game: korea95
title: A city cut off
prompt: 1 ROK, an <from cf=11>, holds a city. Check its supply. What is the hex's whole defence?
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014], south-city: [4314]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4114, cf: 3, ma: 16}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4314, cf: 11, ma: 12}
questions:
  - {ask: attack, attackers: [4 Inf, 5 Inf], targets: [4314], expect: {defence: 13/2}}
exercise:
  key: defence
  rules: [7.2, 7.312]
  explain: The division is halved to <from cf=5½>, and the militia adds 1.
  hints:
    - Follow the road south. A city is not a supply source.
    - A city has a defender with no counter.
  wrong:
    - answer: 12
      because: 1 Mz has cut the road, so the division is halved.
    - answer: 11/2
      because: The city's militia adds 1.
    - answer: 6
      because: Halve the division, keep the half, and then add the militia, which we do not halve for supply.
