format: 1
game: korea95
title: One hard hex
prompt: 1 ROK is unsupplied, and has only **<from ma=6> MP**. The mountain across the river would cost it <from terrain=8>. May it make that one step?
map:
  corners: [4012, 4417]
  terrain: {mountain: [4115-4316]}
  hexsides:
    river: [4014/4015, 4114/4115, 4114/4015, 4114/4215, 4214/4215, 4314/4315, 4314/4215, 4314/4415, 4414/4415]
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4214, cf: 11, ma: 12}
questions:
  - {ask: move, unit: 1 ROK, path: [4215], expect: {legal: true}}
exercise:
  key: legal
  rules: [4]
  explain: On our chart mountains are <from terrain=dear> for this division, but not prohibited.
  hints:
    - It has not moved yet, and wants only one hex.
  wrong:
    - answer: false
      because: A unit can always move one hex, unless the terrain is prohibited to it.
