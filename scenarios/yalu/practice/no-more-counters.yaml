format: 1
game: yalu
title: An empty pool
prompt: The Communists hold Pyongyang, but every conscript counter is already drafted or on the map. What does this turn's draft bring?
side: Communist
phase: reinforcement
phases: 1
turn: 3
conscripts: 10
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
  places: {pyongyang: [0303]}
  labels: {0303: Pyongyang}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0604, cf: 10}
exercise:
  options:
    - {text: Nothing, right: true}
    - {text: "One, noted on paper", because: The counters are the limit (17.1).}
    - {text: "One, taken from the dead pile", because: Conscripts never go to the dead pile (17.1).}
  solution: [done]
  rules: [17.1]
  hints:
    - Conscripts differ from artillery markers in this.
