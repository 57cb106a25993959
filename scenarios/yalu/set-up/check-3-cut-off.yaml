format: 1
game: yalu
title: Behind the lines
prompt: At set-up this North Korean division has no supply line. How many of its <from ma=6> MP may it use on November IV?
turn: 1
side: Communist
phase: supply
phases: 1
show: [un-zones]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0403, 0503, 0502], rough: [0303, 0302, 0504, 0601]}
units:
  - {id: NK12, side: Communist, nation: NKPA, hex: 0403, cf: 2}
  - {id: ROK6, side: UN, nation: ROK, hex: 0402, cf: 4}
  - {id: US3, side: UN, nation: US, hex: 0404, cf: 10}
questions:
  - {ask: unit, unit: NK12, expect: {allowance: 6}}
exercise:
  options:
    - {text: <from ma=6>, right: true}
    - {text: <from ma=3>, because: "Every unit starts the game supplied, even this one (21.5)."}
    - {text: <from ma=0>, because: "Isolation never stops a unit, and nobody is isolated on the first turn (21.5)."}
  solution: [next]
  rules: [21.5]
  explain: Its first supply check comes on December I.
  hints:
    - When would it be given an Isolated marker?
