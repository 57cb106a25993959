format: 1
game: yalu
title: Guns in defence
prompt: The 112th is attacking the 9th, which is stacked with artillery. The UN has one air unit. What may help the 9th's defensive fire?
turn: 7
side: Communist
phase: defensive-fire
phases: 1
attacks: [{hexes: [0403], units: [112], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0403, cf: 2}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
exercise:
  options:
    - {text: Only the artillery, because: Defensive air is allotted now too (10.6.2).}
    - {text: "Neither, as none was committed in designation", because: Support for defensive fire is chosen in this subphase (10.6.2).}
    - {text: "Both, chosen as it fires", right: true}
  solution: [{do: fire, units: [9/2], hexes: [0402]}, {do: support, units: [ART1], number: 1}]
  rules: [10.6.2, 10.6]
  hints:
    - The UN could not know beforehand where the attacks would come.
