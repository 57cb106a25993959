format: 1
game: korea95
title: Over the mountains
prompt: 1 Avn flies three hexes in South Korea, from 4113 to **4116**, over two mountain hexes. How many **MP** does that cost?
side: South
phase: movement
map: {corners: [4011, 4318], terrain: {mountain: [4114, 4115, 4214, 4215]}, places: {south-urban: [4014]}}
units:
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 4113, cf: 6, ma: 13, origin: stand-in}
questions:
  - {ask: move, unit: 1 Avn, path: [4114, 4115, 4116], expect: {cost: 3}}
exercise:
  rules: [9, 9.1]
  key: cost
  explain: Only the country below changes a helicopter's cost.
  hints:
    - Does it touch the ground on the way?
  wrong:
    - answer: 7
      because: Those are the costs on foot. A helicopter ignores terrain.
    - answer: 6
      because: It pays 2 a hex only in North Korea (9.1).
