format: 1
game: inchon
title: No pursuit
prompt: In the Second Landing, three battalions walk onto Blue Beach, then attack and destroy the guards next to it. How far may they **advance**?
like: inchon/practice/second-tide
units:
  - {id: 1/1, side: UN, type: marine, formation: 1-marine, hex: 1710, cf: 7, pr: 5, ma: 10}
  - {id: 2/1, side: UN, type: marine, formation: 1-marine, hex: 1710, cf: 7, pr: 5, ma: 10}
  - {id: 3/1, side: UN, type: marine, formation: 1-marine, hex: 1710, cf: 7, pr: 5, ma: 10}
  - {id: guards, side: NKPA, type: security, hex: 1811, cf: 2, pr: 2, ma: 8, steps: 1}
exercise:
  rules: [14.8]
  solution: [{do: attack, units: [1/1, 2/1, 3/1], hexes: [1811]}, {roll: 1}]
  options:
    - {text: Not at all, right: true}
    - text: One hex
      because: Only an opposed landing moves forward, and only onto its beach (14.8A).
    - text: Two hexes
      because: That is the usual reward for a wipe-out, but not in a Landing Phase (14.8A).
  hints:
    - Was their landing opposed?
