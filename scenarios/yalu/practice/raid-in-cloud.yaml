format: 1
game: yalu
title: A raid in cloud
prompt: The weather is Subfreezing Overcast. Two air units attack ASP, and roll a 1 and a 2. How many ASP are lost?
turn: 7
side: UN
phase: bombardment
phases: 1
asp: 6
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
exercise:
  options:
    - {text: 1, right: true}
    - {text: 2, because: A 2 hits only in Sunny weather (13.6.2).}
    - {text: 3, because: "Each hit takes one point, whatever the die shows (13.6.2)."}
    - {text: 0, because: A 1 hits in any weather (13.6.2).}
  solution: [{do: raid, number: 2}, {roll: 1}, {roll: 2}]
  rules: [13.6.2]
  hints:
    - One kind of weather is better for this than all the rest.
