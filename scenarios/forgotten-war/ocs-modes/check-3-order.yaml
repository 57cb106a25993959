format: 1
game: forgotten-war
title: Too late to turn over
prompt: You move this regiment up to C02.02 in Move Mode. Then, in the enemy's player-turn, it is attacked. May you turn it to its Combat side first?
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C05.03]
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02]]}
units:
  - {id: 27/25, side: UN, nation: us, hex: C01.02, strength: 6, ar: 4, ma: 3, mode: move}
  - {id: NK 9, side: Communist, nation: nk, hex: C03.02, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
exercise:
  solution: [{do: move, units: [27/25], hexes: [C02.02]}, {do: combat-mode, units: [27/25]}]
  rules: [OCS 5.4]
  hints:
    - When is a mode chosen?
  options:
    - {text: "Yes, in the Reaction Phase", because: "Reaction is for released reserves, and even they keep the side that is up."}
    - {text: "Yes, if it has MP left over", because: "MP are never saved, and a change of mode costs none anyway."}
    - {text: "No, not until my next Movement Phase", right: true, because: It defends with its weak side. That is the price of speed (OCS 5.4).}
