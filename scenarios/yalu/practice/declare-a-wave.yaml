format: 1
game: yalu
title: When to call a wave
prompt: The Communists want the 112th and 113th to make a human wave. When must they say so?
turn: 7
side: Communist
phase: designation
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
exercise:
  options:
    - {text: After the UN's defensive fire, because: A wave is designated like any attack (10.9.1).}
    - {text: After an ordinary assault has missed, because: "It replaces the ordinary attack, and is named beforehand (10.9.1)."}
    - {text: "Now, with all the other attacks", right: true}
  solution: [{do: human-wave, units: [112, 113], hexes: [0403]}]
  rules: [10.9.1, 10.9]
  hints:
    - Defensive fire depends on it.
