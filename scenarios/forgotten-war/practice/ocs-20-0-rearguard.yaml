format: 1
game: forgotten-war
title: Leave a rearguard
prompt: "Take the division back to C02.02, and leave one step behind to hold C04.02."
like: forgotten-war/ocs-losses/breakdown
phases: 1
exercise:
  goal:
    - {ask: unit, unit: NK 9, expect: {hex: C02.02}}
    - {ask: stack, hex: C04.02, expect: {re: 1}}
  solution: [{do: detach, units: [NK 9]}, {do: move, units: [NK 9], hexes: [C03.02, C02.02]}]
  rules: [OCS 20.0]
  hints:
    - A division sheds a regiment only as it starts to move.
  wrong:
    - play: [{do: move, units: [NK 9], hexes: [C03.02, C02.02]}]
      because: "The pass is empty, and it is too late: shed the regiment before the first step (OCS 20.0)."
