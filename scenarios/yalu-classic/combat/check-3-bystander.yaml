format: 1
game: yalu-classic
title: The better target
prompt: The 112th is attacking the US 2nd, and your next roll will be a <roll=5>. Use your defensive fire to **destroy** a Communist division.
like: yalu-classic/combat/targets
phase: defensive-fire
phases: 1
dice: [5]
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0504, cf: 4, isolated: true}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
attacks:
  - {hexes: [0403], units: [112], kind: unsupplied}
exercise:
  goal:
    - {ask: unit, unit: NK5, expect: {on-map: false}}
  solution: [{do: fire, units: [US2], hexes: [0504]}, {roll: 5}]
  rules: [25, 9]
  explain: Isolation halves NK5 to <from cf=2>, and a <roll=5> at <from cf=5:1> is a D. Once a stack is attacked, every enemy next to it is at risk.
  hints:
    - You need not fire at your attacker.
  wrong:
    - play: [{do: fire, units: [US2], hexes: [0402]}, {roll: 5}, {do: retreat, units: [112], hexes: [0401, 0301]}]
      because: At <from cf=2:1> a <roll=5> only drives the 112th back.
