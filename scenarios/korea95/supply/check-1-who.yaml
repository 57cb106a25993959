format: 1
game: korea95
title: Who is cut off?
prompt: Pick the hex of every **South** unit that is unsupplied.
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4514, cf: 11, ma: 12}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 4116, cf: 11, ma: 12}
  - {id: 3 ROK, side: South, type: semi-motorized, hex: 4217, cf: 11, ma: 12}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4213, cf: 4, ma: 6}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4314, cf: 3, ma: 16}
  - {id: 2 Mz, side: North, type: mechanized, size: brigade, hex: 4113, cf: 3, ma: 16}
questions:
  - {ask: cut-off, side: South, expect: {hexes: [4217, 4514]}}
exercise:
  key: hexes
  rules: [6.1]
  explain: 3 ROK is three hexes from the road. 1 ROK is on it, but cannot get past 1 Mz.
  hints:
    - Each unit needs a road hex within two hexes, and an open road from there to 4014.
    - The open stretch of road starts at 4214. How far is each unit from it?
  wrong:
    - answer: [4217]
      because: 1 ROK's road is blocked at 4314, and the open stretch at 4214 is three hexes away.
    - answer: [4213, 4217, 4514]
      because: 5 Bde is next to the enemy, but only an enemy in a hex of the line cuts it.
    - answer: [4514]
      because: 3 ROK is three hexes from the nearest road hex.
