format: 1
game: yalu
title: A slow split
prompt: A ROK division with <from ma=6> MP breaks down into regiments. How many MP has each regiment left?
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0604]
  terrain: {rough: [0101, 0201, 0604]}
units:
  - {id: ROK6, side: UN, nation: ROK, hex: 0302, cf: 4}
exercise:
  options:
    - {text: <from ma=4>, because: Only US units split for 2 MP (9.3.3.2).}
    - {text: <from ma=2>, right: true}
    - {text: None, because: The regiments may move with whatever is left.}
  solution: [{do: break-down, units: [ROK6]}]
  rules: [9.3.3.2]
  hints:
    - ROK units pay twice what US units do.
