format: 1
game: inchon
title: A win at the ferry
prompt: 1/5 attacks through the UN ferry and destroys the guards, at no loss to itself. What are its choices now?
phase: combat
phases: 1
air-points: 0
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0802]}
  hexsides:
    han: [0401/0501, 0402/0501, 0402/0502, 0403/0502, 0403/0503, 0404/0503, 0404/0504, 0405/0504, 0405/0505]
markers: {un-ferry: [0403/0503]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: guards, side: NKPA, hex: 0503, cf: 1, pr: 2, ma: 8, type: security, steps: 1}
  - {id: 1/22, side: NKPA, hex: 0703, cf: 4, pr: 3, ma: 8}
exercise:
  rules: [10.15]
  solution: [{do: attack, units: [1/5], hexes: [0503]}, {roll: 2}, {do: lose, units: [guards]}, {do: advance, units: [1/5], hexes: [0503]}]
  options:
    - {text: "Stay, or advance one or two hexes", because: "That is the rule on dry land. A ferry changes it (10.15)."}
    - {text: "Stay, or advance one hex", because: "After a win through a ferry, staying is not allowed (10.15)."}
    - {text: It must advance exactly one hex, right: true}
  explain: The same goes for the winners of an opposed landing.
  hints: [The battalion is already in the boats.]
