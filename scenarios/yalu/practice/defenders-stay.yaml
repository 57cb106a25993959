format: 1
game: yalu
title: An empty hex in front
prompt: The US 2nd's defensive fire destroys NK5, the only unit in 0402. May the US 2nd advance?
turn: 7
side: Communist
phase: defensive-fire
phases: 1
air: 0
attacks: [{hexes: [0403], units: [NK5], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: NK5, side: Communist, nation: NKPA, hex: 0402, cf: 2}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
exercise:
  options:
    - {text: "Yes, into 0402", because: Defensive fire never earns an advance (10.6.4).}
    - {text: "Yes, once all the assaults are over", because: Only attackers advance (10.6.4).}
    - {text: "No, it stays in 0403", right: true}
  solution: [{do: fire, units: [US2], hexes: [0402]}, {roll: 2}]
  rules: [10.6.4]
  hints:
    - Which subphase has advances?
