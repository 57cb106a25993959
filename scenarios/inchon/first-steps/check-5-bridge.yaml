format: 1
game: inchon
title: Take the bridge
like: inchon/first-steps/ashore
prompt: Guards hold the way to the bridge, in **0604**. Move up, attack, and **advance** into their hex.
phase: movement
phases: 2
dice: [4]
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 36/11, side: NKPA, type: security, hex: 0604, cf: 2, pr: 2, ma: 8, steps: 1}
exercise:
  goal: [{ask: hex, hex: 0604, expect: {control: UN}}]
  rules: [10.5, 10.14]
  solution:
    - {do: move, units: [1/5], hexes: [0404, 0504]}
    - {do: move, units: [2/5], hexes: [0503]}
    - done
    - {do: attack, units: [1/5, 2/5], hexes: [0604]}
    - {roll: 4}
    - {do: advance, units: [1/5], hexes: [0604]}
  explain: Move, attack, advance. You have just played the heart of a wargame, and the road to Seoul is open.
  hints:
    - "Move both battalions next to the guards, then press End movement."
    - "Click both battalions and the guards, and press Attack. After the roll, click a winner and then 0604."
  wrong:
    - play: [{do: move, units: [1/5], hexes: [0404, 0504, 0604]}]
      because: You cannot walk onto an enemy. Stop beside it, end your movement, and attack.
