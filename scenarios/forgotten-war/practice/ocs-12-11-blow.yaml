format: 1
game: forgotten-war
title: Deny it to the enemy
prompt: "The enemy will reach this dump of 2 SP next turn, and nobody guards it. You try to blow it all, and the die shows 2: half is destroyed. What may you do about the rest in this phase?"
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C07.04]
  terrain: {hills: [C01.04, C02.04, C07.04], low-hills: [C06.01, C07.01]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02]]}
units:
  - {id: Dump, side: UN, hex: C03.02, type: supply, sp: 2}
  - {id: NK 9, side: Communist, nation: nk, hex: C06.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
exercise:
  options:
    - {text: "Nothing: one try in a phase", right: true}
    - {text: Roll again, because: A dump is blown only once in a phase (OCS 12.11).}
    - {text: "Roll again, if a combat unit comes to it", because: "No unit is needed, and none gives a second try (OCS 12.11)."}
  solution: [{do: blow, units: [Dump]}, {roll: 2}]
  rules: [OCS 12.11]
  hints:
    - "How many tries does a hex get?"
  explain: You may try again in your Exploitation and Reaction Phases.
