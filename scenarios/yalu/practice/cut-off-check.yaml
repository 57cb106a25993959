format: 1
game: yalu
title: A bad night in the pocket
prompt: The ROK 7th is in good order, but has no supply line in the UN Morale Phase. It rolls 12 for morale. What happens?
turn: 7
side: UN
phase: morale
phases: 1
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
exercise:
  options:
    - {text: "It is neutralized, and retreats two hexes", because: A failed check brings no retreat (15.7).}
    - {text: It is neutralized where it stands, right: true}
    - {text: It is destroyed, because: Only a unit that was neutralized already is lost (15.7).}
    - {text: Its strength and MP are halved, because: That is how isolation treats the Communists (5.3.2).}
  solution: [{roll: 12}]
  rules: [5.3.2, 15.7, 15.2]
  hints:
    - One failure is not yet the end.
