format: 1
game: yalu
title: The guns go too
prompt: The 9th, the only combat unit in 0403, suffers an NR and retreats. What happens to the artillery with it?
turn: 7
side: Communist
phase: assault
phases: 1
attacks: [{hexes: [0403], units: [112, 113], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0403, cf: 2}
exercise:
  options:
    - {text: It is destroyed, because: That happens if its escort is destroyed (12.1.7).}
    - {text: It may stay behind, because: It has that choice only while a combat unit stays (12.1.7).}
    - {text: "It retreats too, and is not neutralized", right: true}
    - {text: "It retreats too, and is neutralized", because: Support units are never neutralized (12.1.7).}
  solution: [{do: fire, units: [112, 113], hexes: [0403]}, {roll: 6}, {do: retreat, units: [9/2], hexes: [0404, 0405]}, done]
  rules: [12.1.7]
  hints:
    - It shares some of the regiment's fate.
