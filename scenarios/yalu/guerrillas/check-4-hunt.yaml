format: 1
game: yalu
title: Enough dice
prompt: Your next three dice will be 1, 3 and 5. Destroy the guerrilla this phase.
like: yalu/guerrillas/hunt
phases: 1
dice: [1, 3, 5]
units:
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0403}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0304, cf: 3}
breakdown:
  - {id: 1/9/2, size: battalion, cf: 1, parent: 9/2}
  - {id: 2/9/2, size: battalion, cf: 1, parent: 9/2}
  - {id: 3/9/2, size: battalion, cf: 1, parent: 9/2}
exercise:
  goal:
    - {ask: unit, unit: G1, expect: {on-map: false}}
  solution:
    - {do: break-down, units: [9/2]}
    - {do: move, units: [1/9/2, 2/9/2, 3/9/2], hexes: [0403]}
    - done
    - {roll: 1}
    - {roll: 3}
    - {roll: 5}
  rules: [16.4, 9.3.3]
  explain: Three counters get three rolls.
  hints:
    - You need the third die.
    - A US regiment may break down before it moves.
  wrong:
    - play: [{do: move, units: [9/2], hexes: [0403]}, done, {roll: 1}]
      because: A regiment is one unit, and gets one roll.
