format: 1
game: yalu
title: Back on the line
prompt: The 112th was marked Isolated this turn, and has now marched to the north edge. When does the marker come off?
turn: 7
side: Communist
phase: movement
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0301, cf: 5, army: 38, isolated: true}
  - {id: US2, side: UN, nation: US, hex: 0504, cf: 10}
questions:
  - {ask: supply, unit: 112, expect: {supplied: true}}
exercise:
  options:
    - {text: In the next Communist Supply Phase, right: true}
    - {text: At once, because: "It keeps the marker, and stays halved, for the whole turn (5.2.1)."}
    - {text: In this turn's Communist Morale Phase, because: It is the UN that checks supply in its Morale Phase (5.2.1).}
  rules: [5.2.1, 5.2]
  hints:
    - Communist supply is checked once a turn.
