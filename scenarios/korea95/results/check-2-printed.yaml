format: 1
game: korea95
title: Cut off, but not cheap
prompt: 1 ROK is unsupplied, and defended with <from cf=5½>. The result is **AX**. What value does the North owe?
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 4414, cf: 5, ma: 6}
  - {id: 6 Inf, side: North, type: infantry, hex: 4415, cf: 5, ma: 6}
  - {id: 1 Mz, side: North, type: mechanized, size: brigade, hex: 4114, cf: 3, ma: 16}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4314, cf: 11, ma: 12}
questions:
  - {ask: losses, attackers: [4 Inf, 5 Inf, 6 Inf], target: 4314, result: AX, expect: {attacker: 11}}
exercise:
  key: attacker
  rules: [7.5]
  explain: Halving changes the odds, but never the bill. Here it takes all three divisions.
  hints:
    - Losses go by one particular value.
  wrong:
    - answer: 6
      because: Losses go by the printed value, not the halved one.
    - answer: 0
      because: In an AX it is the attacker who pays. The defender only retreats.
