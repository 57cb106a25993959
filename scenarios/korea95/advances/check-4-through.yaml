format: 1
game: korea95
title: Pass the tanks through
prompt: Attack the guns with 4 Inf. The die is fixed to give a **<result=DE>**. Then get **1 Tk** to **4114**.
phase: combat
phases: 1
air-points: 0
dice: [6]
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4415, cf: 2, ma: 16}
  - {id: 1 Art, side: South, type: artillery, size: brigade, hex: 4214, cf: 4, ma: 12}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4215, cf: 11, ma: 12}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 4213, cf: 11, ma: 12}
exercise:
  goal: [{ask: unit, unit: 1 Tk, expect: {hex: 4114}}]
  solution: [{do: attack, units: [4 Inf], hexes: [4214]}, {roll: 6}, {do: advance, units: [1 Tk], hexes: [4314, 4214, 4114]}]
  rules: [7.81, 7.82, 7.83]
  explain: Three hexes took the tanks through the victor's hex, the defending hex and one more, between two enemy divisions.
  hints:
    - After the roll, click the tanks. They are next to the victor.
  wrong:
    - play: [{do: attack, units: [4 Inf], hexes: [4214]}, {roll: 6}, {do: advance, units: [1 Tk], hexes: [4314, 4214]}]
      because: A DE gives three hexes, and a unit advances only once.
