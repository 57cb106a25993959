format: 1
game: yalu
title: Running the gauntlet
prompt: These three battalions drive through 0403 together. How many dice do the Communists roll, at most?
like: yalu/guerrillas/ambush
units:
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0403}
  - {id: G2, side: Communist, nation: NKPA, type: guerrilla, hex: 0403}
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0203, cf: 1}
  - {id: 2/9/2, side: UN, nation: US, size: battalion, hex: 0203, cf: 1}
  - {id: 3/9/2, side: UN, nation: US, size: battalion, hex: 0203, cf: 1}
exercise:
  options:
    - {text: Two, because: That is for one unit. Each unit in the stack is rolled for.}
    - {text: Three, because: Each guerrilla gets its own roll.}
    - {text: Six, right: true}
  solution: [{do: move, units: [1/9/2, 2/9/2, 3/9/2], hexes: [0303, 0403, 0503]}, {roll: 1}, {roll: 2}, {roll: 3}, {roll: 4}, {roll: 5}, {roll: 1}]
  rules: [16.3]
  explain: One die for each unit, for each guerrilla. Small units hunt well, but they also give more chances of a hold-up.
  hints:
    - Count both the units and the guerrillas.
