format: 1
game: korea95
title: Reading the ground
prompt: "No counter is anywhere near **4214**. Use the map's key: what does a unit pay for when it enters that hex off the road?"
map: {corners: [4011, 4518], terrain: {broken: [4113, 4213], rugged: [4214, 4215], mountain: [4315]}, places: {south-urban: [4014]}}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 4514, cf: 5, ma: 6}
questions:
  - {ask: hex, hex: 4214, expect: {terrain: rugged}}
exercise:
  rules: [2.1]
  options:
    - {text: Rugged terrain, right: true}
    - text: Broken terrain
      because: That is the gentler ground in 4213 and 4113.
    - text: Mountain terrain
      because: That is the harsher ground in 4315.
  hints:
    - Compare it with 4213 and 4315.
