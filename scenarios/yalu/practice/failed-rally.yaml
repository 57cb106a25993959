format: 1
game: yalu
title: Still shaken
prompt: The 112th is regrouping, and rolls 12 in the Communist Morale Phase. What becomes of it?
turn: 7
side: Communist
phase: morale
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38, neutralized: true, regrouping: true}
  - {id: US2, side: UN, nation: US, hex: 0504, cf: 10}
exercise:
  options:
    - {text: "It is destroyed, as it has been neutralized twice", because: A failed regroup does no further harm (15.4.2).}
    - {text: It recovers by itself next turn, because: Only regrouping removes the marker (14.4).}
    - {text: It stays neutralized until a later regroup succeeds, right: true}
    - {text: "It recovers, since the roll beat its morale number", because: It needs its number or less (15.5.3).}
  solution: [{roll: 12}]
  rules: [14.4, 15.5.3, 15.5.1, 15.5, 15.1]
  hints:
    - Is a low roll good, or a high one? And is a failed regroup a second hit?
