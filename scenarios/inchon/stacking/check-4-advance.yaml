format: 1
game: inchon
title: After the victory
like: inchon/stacking/limit
prompt: Four battalions destroy the guards, and all four would like to advance into 0503. The UN has other attacks still to make. When is that hex checked?
phase: combat
phases: 1
air-points: 0
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/32, side: UN, hex: 0502, cf: 6, pr: 4, ma: 10}
  - {id: guards, side: NKPA, type: security, hex: 0503, cf: 2, pr: 2, ma: 8, steps: 1}
exercise:
  rules: [8.3]
  solution: [{do: attack, units: [1/5, 2/5, 3/5, 1/32], hexes: [0503]}, {roll: 1}, {do: advance, units: [1/5, 2/5, 3/5], hexes: [0503]}, {do: advance, units: [1/32], hexes: [0503]}]
  explain: Every advance and every retreat ends with a check. Leave the fourth battalion behind.
  hints:
    - "Stacking is checked at four moments, and only two are the ends of phases."
  options:
    - {text: "As soon as the advance ends", right: true}
    - {text: "When the Combat Phase ends", because: "It is checked then too, but a battalion will have been lost already (8.3A)."}
    - {text: "When the next UN Movement Phase ends", because: "That much grace is given only to reinforcements (8.4)."}
